"""How many loose questions about the room and the past get the right answer.

python bench/room_questions.py [tuned|fresh] [--all]
"""

import re
import sys
from pathlib import Path

import yaml

sys.path.insert(0, str(Path(__file__).parents[1] / "test"))

from support.lived_in import lived_in

from rapport.grounding.interpreter import Interpreter


def main() -> None:
    groups = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text())
    parts = {
        part: [(text, group["has"]) for group in each for text in group["asked"]]
        for part, each in groups.items()
    }
    interpreter = Interpreter()
    for part in [each for each in parts if each in sys.argv] or parts:
        right = 0
        for text, wanted in parts[part]:
            flat = lived_in(interpreter)
            lines, deeds = len(flat.lines), flat.did
            flat.order(text)  # it may go and look, as for "tell me how many ..."
            answer = " ".join(each.text for each in flat.lines[lines:])
            right += (good := flat.did == deeds and bool(re.search(wanted, answer, re.IGNORECASE)))
            if "--all" in sys.argv or not good:
                print(f"{'ok' if good else 'NO'} {text} -> {answer}")
        print(f"{part}: {right} of {len(parts[part])}")


if __name__ == "__main__":
    main()
