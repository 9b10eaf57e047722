"""How many right answers ŢOMAPANT's lists know: `python tests/known_answers.py FILE…`.

Each file is named after its language, as fi.txt is, and has lines of `category: word, word`.
"""

import sys
from pathlib import Path

from gamescore.games.tomapant.grammar import read
from gamescore.games.tomapant.words import judge


def is_known(word, category, words):
    return judge(word, category, read(word, category, words).name[0], words) == "known"


def answers_in(path):
    for line in path.read_text("utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            category, listed = line.lower().partition(":")[0], line.partition(":")[2]
            yield from ((w.strip(), category.strip()) for w in listed.split(",") if w.strip())


def missed(path):
    return [answer for answer in answers_in(path) if not is_known(*answer, path.stem)]


if __name__ == "__main__":
    for path in map(Path, sys.argv[1:]):
        total, unknown = len([*answers_in(path)]), missed(path)
        known = total - len(unknown)
        print(f"{path.stem}: {100 * known / total:.1f} % ({known} of {total})")
        print("  unknown:", ", ".join(f"{word} ({category})" for word, category in unknown))
