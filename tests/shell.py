"""IPython in this process: cells give a kernel's outputs, and tests can reach their objects."""

import io
import sys
import warnings
from contextlib import contextmanager, redirect_stderr, redirect_stdout

import pandas as pd
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config


class _Displays(DisplayPublisher):
    def publish(self, data, metadata=None, source=None, *, transient=None, update=False, **more):
        output = {"output_type": "display_data", "data": data, "metadata": metadata or {}}
        name = (transient or {}).get("display_id")
        if update:
            self.shell.displays.get(name, {}).update(output)
        else:
            self.shell.displays[name] = output
            self.shell.outputs.append(output)


class _LastLine(DisplayHook):
    def write_output_prompt(self):
        pass

    def write_format_data(self, format_dict, md_dict=None):
        self.shell.display_pub.publish(format_dict, md_dict)


class _Stream(io.StringIO):
    def __init__(self, name, outputs):
        super().__init__()
        self.name, self.outputs = name, outputs

    def write(self, text):
        if text:
            if not self.outputs or self.outputs[-1].get("name") != self.name:
                self.outputs.append({"output_type": "stream", "name": self.name, "text": ""})
            self.outputs[-1]["text"] += text
        return len(text)


class _Shell(InteractiveShell):
    def run(self, source):
        """The value of the cell's last line, and its outputs. An error in it is raised."""
        self.outputs = []
        out, err = _Stream("stdout", self.outputs), _Stream("stderr", self.outputs)
        with redirect_stdout(out), redirect_stderr(err), warnings.catch_warnings():
            warnings.showwarning = lambda message, *where: err.write(f"{message}\n")
            for unseen in (DeprecationWarning, PendingDeprecationWarning, ResourceWarning):
                warnings.simplefilter("ignore", unseen)
            done = self.run_cell(source, store_history=True)
        done.raise_error()
        return done.result, self.outputs


@contextmanager
def fresh_shell():
    main = sys.modules["__main__"]
    shell = _Shell.instance(
        config=Config({"HistoryManager": {"enabled": False}}),
        display_pub_class=_Displays,
        displayhook_class=_LastLine,
    )
    shell.displays = {}
    try:
        with pd.option_context("display.max_columns", 20):  # as in a kernel, not a terminal
            yield shell
    finally:
        _Shell.clear_instance()
        sys.modules["__main__"] = main
