"""`python -m benchmarks [PART...]` prints each measurement as a Markdown table. Linux only."""

import argparse
import os
import platform
from importlib import import_module

PARTS = (
    "speed",
    "scale",
    "strength",
    "cores",
    "lessons",
    "site",
    "export",
    "league",
    "desk",
    "live",
)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; default: all"
    )
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)!r}: choose from {', '.join(PARTS)}")
    os.environ["TQDM_DISABLE"] = "1"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
    for part in parts:
        print(f"\n## {part} (load average {os.getloadavg()[0]:.1f})")
        for table in import_module(f"benchmarks.{part}").TABLES:
            print()
            for number, row in enumerate(table()):
                print("|", " | ".join(row), "|", flush=True)
                if number == 0:
                    print("|---" * len(row) + "|")


if __name__ == "__main__":
    main()
