"""Writes docs/reference/ from the source. With --check, only says whether the pages are stale."""

import os
import sys

from pages import ROOT, problems


def main(check: bool) -> None:
    for name in [name for name in os.environ if name.startswith(("XDG_", "RAPPORT_"))]:
        del os.environ[name]  # they would show in defaults

    import commands
    import files
    import messages
    import nodes

    for module in (nodes, commands, files, messages):
        path = ROOT / "docs" / "reference" / f"{module.__name__}.md"
        blocks = ["<!-- Written by `make docs`. Edit the source, or scripts/reference/. -->"]
        text = "\n\n".join(filter(None, map(str.strip, [*blocks, *module.page()]))) + "\n"
        if not check:
            path.parent.mkdir(exist_ok=True)
            path.write_text(text, encoding="utf-8")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            problems.append(f"{path.relative_to(ROOT)} is stale; run `make docs`")
    sys.exit("\n".join(dict.fromkeys(problems)) or 0)


main(check="--check" in sys.argv)
