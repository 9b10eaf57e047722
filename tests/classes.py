"""A made-up class's hand-ins for the Yüzük lesson, with the true facts beside them."""

import json
from random import Random
from typing import NamedTuple

from gamescore.activities.my_work import MyWork
from gamescore.collecting import activities_in
from gamescore.places import folder
from gamescore.work import file
from gamescore.work.book import Workbook

YUZUK = "01_turkiye_yuzuk"
ENDINGS = {"1st guess": 12, "2nd guess": 9, "3rd guess": 6, "4th guess": 3, "Missed": 0}
VERDICTS = [
    "A turn is worth 6 because 12+9+6+3+0 is 30 and there are five ways. We got more by luck.",
    "7.5",
    "In the long run it is 6 points. Our class did not play enough turns for luck to wear off.",
    "It is worth about six",
]


class Done(NamedTuple):
    names: list
    bet: str
    points: list
    tries: list
    verdict: str
    text: str  # the work file


def lesson_activities():
    return activities_in(json.loads((folder("notebooks") / f"{YUZUK}.ipynb").read_bytes()))


def device(activities, work=None):
    book, names = Workbook(YUZUK), MyWork("")
    names.id = "my-work"
    if work:
        book.work = work
    for activity in [*activities, names]:
        book.add(activity.twin())
    return book


def do(book, id, action, value="", **fields):
    book.handle(id, {"do": action, "value": value, "fields": fields})


def a_class(size, seed=0):
    rng, activities, done = Random(seed), lesson_activities(), []
    for number in range(1, size + 1):
        book, names = device(activities), [f"Pupil {number:02}a", f"Pupil {number:02}b"]
        bet = rng.choice(["4.5 points", "6 points", "7.5 points", "7.5 points"])
        for id, choice in (("worth", bet), ("cup", "The middle one")):
            do(book, id, "choose", choice)
            do(book, id, "lock")
        endings = rng.choices(list(ENDINGS), k=12)
        for ending in endings:
            do(book, "results", "more", ending)
        tries = rng.choice([["1/5"], ["20 %"], ["1/4", "0.2"], ["25%", "1/2"], []])
        for typed in tries:
            do(book, "second-guess", "answer", typed)
        verdict = rng.choice(VERDICTS)
        do(book, "verdict", "write", verdict)
        do(book, "my-work", "name", name=names[0], partner=names[1])
        points = [ENDINGS[ending] for ending in endings]
        done.append(Done(names, bet, points, tries, verdict, file.as_text(book.work)))
    return done


def hand_in(done, into):
    into.mkdir(exist_ok=True)
    paths = [into / file.file_name(file.read(each.text)) for each in done]
    for path, each in zip(paths, done, strict=True):
        path.write_text(each.text)
    return paths
