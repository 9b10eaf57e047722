// <gs-editor line="3"><textarea></textarea></gs-editor>: line numbers, colours, indenting and undo.
// The textarea does the typing. Its coloured copy is in a shadow, where no new frame disturbs it.

{
  const STEP = "    ";
  const KEYWORDS = "False|None|True|and|as|break|class|continue|def|del|elif|else|except|for|from|global|if|import|in|is|lambda|not|or|pass|raise|return|try|while|with|yield";
  const parts = () => new RegExp(
    String.raw`(?<comment>#.*)|(?<text>"{3}[^]*?"{3}|'{3}[^]*?'{3}|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*')` +
      String.raw`|(?<name>(?<=\b(?:def|class) )\w+)|(?<keyword>\b(?:${KEYWORDS})\b)|(?<number>\b\d[\d_.]*)` +
      String.raw`|(?<step>(?<=^(?: {4})*) {4})`,
    "gm",
  );

  const part = (tag, name, text = "") => {
    const element = Object.assign(document.createElement(tag), { textContent: text });
    element.setAttribute("part", name);
    return element;
  };

  function colouredLines(code) {
    const lines = [part("div", "line")];
    const add = (text, kind) => text.split("\n").forEach((piece, index) => {
      if (index) lines.push(part("div", "line"));
      if (piece) lines.at(-1).append(kind ? part("span", kind, piece) : piece);
    });
    let done = 0;
    for (const found of code.matchAll(parts())) {
      add(code.slice(done, found.index));
      add(found[0], Object.keys(found.groups).find((kind) => found.groups[kind]));
      done = found.index + found[0].length;
    }
    add(code.slice(done));
    lines.forEach((line, index) => (line.dataset.number = index + 1));
    return lines;
  }

  class Editor extends HTMLElement {
    past = [];
    future = [];

    connectedCallback() {
      if (this.shadowRoot) return;
      this.lines = part("div", "lines");
      this.lines.setAttribute("aria-hidden", "true");
      this.attachShadow({ mode: "open" }).append(this.lines, document.createElement("slot"));
      const changes = { subtree: true, childList: true, characterData: true, attributeFilter: ["line"] };
      new MutationObserver(() => this.changed()).observe(this, changes);
      this.addEventListener("input", (event) => this.changed(event));
      this.addEventListener("gamescore-refill", () => this.changed());
      this.addEventListener("keydown", (event) => this.pressed(event));
      this.addEventListener("beforeinput", (event) => {
        const edit = { historyUndo: "undo", historyRedo: "redo" }[event.inputType];
        if (edit) event.preventDefault(), this[edit]();
      });
      // Someone who is tabbing through the page passes by. Tab indents once they click or type.
      this.addEventListener("pointerdown", () => (this.holdsTab = true));
      this.addEventListener("focusout", () => (this.holdsTab = false));
      this.addEventListener("scroll", () => (this.box.scrollTop = 0), true);
      this.closest(".gs-editing").addEventListener("mousedown", (event) => event.target.dataset.edit && event.preventDefault());
      this.closest(".gs-editing").addEventListener("click", ({ target }) => {
        if (target.dataset.edit) this.box.focus(), this[target.dataset.edit]();
      });
      this.changed();
    }

    get box() {
      return this.querySelector("textarea");
    }

    // Undo goes back a word at a time, and also past a change that the activity has made.
    changed(event) {
      if (!this.box) return;
      const code = this.box.value;
      if (this.code !== undefined && code !== this.code) {
        const run = event?.inputType === "deleteContentBackward" ? "deleting" : /^\S+$/.test(event?.data ?? "") && "typing";
        if (!run || run !== this.run) this.past.push(this.code);
        if (this.past.length > 500) this.past.shift();
        [this.run, this.future] = [run, []];
      }
      this.code = code;
      const lines = colouredLines(code);
      const faulty = code === this.box.defaultValue && lines[this.getAttribute("line") - 1];
      this.lines.replaceChildren(...lines);
      if (!faulty) return;
      faulty.part.add("faulty");
      const paper = this.parentNode, below = faulty.offsetTop - paper.scrollTop;
      if (below < 0 || below + faulty.offsetHeight > paper.clientHeight) paper.scrollTop += below - paper.clientHeight / 2;
    }

    write(text, from, to, selection = "end") {
      this.box.setRangeText(text, from, to, selection);
      this.box.dispatchEvent(new Event("input", { bubbles: true }));
      const line = this.box.value.slice(0, this.box.selectionEnd).split("\n").length;
      this.lines.children[line - 1]?.scrollIntoView({ block: "nearest" });
    }

    travel(from, to) {
      if (!from.length) return;
      const [now, then] = [this.code, from.pop()];
      let start = 0, end = 0;
      while (start < then.length && now[start] === then[start]) start++;
      while (end < Math.min(now.length, then.length) - start && now.at(-1 - end) === then.at(-1 - end)) end++;
      to.push(now);
      [this.code, this.run] = [then, false];
      this.write(then.slice(start, then.length - end), start, now.length - end);
    }

    undo() { this.travel(this.past, this.future); }
    redo() { this.travel(this.future, this.past); }
    in() { this.move((spaces) => spaces + 4 - (spaces % 4)); }
    out() { this.move((spaces) => Math.max(0, spaces - (spaces % 4 || 4))); }

    // Give each selected line a new number of spaces.
    move(wanted) {
      const { value, selectionStart: start, selectionEnd: end } = this.box;
      const from = value.slice(0, start).lastIndexOf("\n") + 1;
      const to = `${value}\n`.indexOf("\n", end > start ? end - 1 : end);
      const lines = value.slice(from, to).split("\n");
      const moved = lines.map((line) => line.replace(/^ */, (spaces) => " ".repeat(wanted(spaces.length)))).join("\n");
      this.write(moved, from, to, "select");
      const caret = Math.max(from, start + moved.length - (to - from));
      if (start === end) this.box.setSelectionRange(caret, caret);
    }

    pressed(event) {
      const { key, shiftKey, altKey } = event;
      const command = (event.ctrlKey || event.metaKey) && !altKey;
      const { value, selectionStart: start, selectionEnd: end } = this.box;
      const before = value.slice(0, start).split("\n").pop();
      if (event.isComposing || key === "Shift" || (key === "Tab" && !this.holdsTab)) return;
      this.holdsTab = key !== "Escape";
      if (key === "Tab") shiftKey ? this.out() : this.in();
      else if (command && key.toLowerCase() === "z") shiftKey ? this.redo() : this.undo();
      else if (command && key === "y") this.redo();
      else if (key === "Enter" && !command && !shiftKey) {
        const deeper = /^[^#]*:\s*(#.*)?$/.test(before) ? STEP : "";
        this.write(`\n${before.match(/^ */)[0]}${deeper}`, start, end);
      } else if (key === "Backspace" && !command && start === end && /^ +$/.test(before)) {
        this.write("", start - (before.length % 4 || 4), end);
      } else if (key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
    }
  }

  if (!customElements.get("gs-editor")) customElements.define("gs-editor", Editor);
}
