import json

import pytest

from gamescore.activities.results.preview import BY_CHOICE, LEFT_OUT, Preview
from gamescore.reading import read_text

OFFERED = {"who": "Who", "score": "Score", LEFT_OUT: "Left out"}


def test_a_person_overrules_the_guess_about_a_row():
    preview = Preview()
    preview.choose_row("in:4")
    preview.choose_row("out:2")
    assert preview.left_out({4: "A total.", 5: "A note."}) == {2: BY_CHOICE, 5: "A note."}


def test_choices_come_back_from_json_and_strange_ones_are_refused():
    preview = Preview()
    preview.choose_role("score:round: 1", OFFERED)
    preview.choose_role("hat:name", OFFERED)
    preview.choose_row("out:3")
    saved = json.loads(json.dumps(preview.save()))
    assert Preview.restored(saved, OFFERED) == Preview({"round: 1": "score"}, {3: False})
    with pytest.raises(ValueError):
        Preview.restored(saved | {"rows_in": ["3"]}, OFFERED)


def test_a_row_left_out_is_named_however_far_down_and_cells_stay_text():
    sheet = read_text("name,n\n" + "A,1\n" * 200 + "<b>,7")
    html = Preview.drawn(sheet, OFFERED, {"name": "who"}, {202: "It is a note."})
    assert "Row 202 (&lt;b&gt;, 7) is left out. It is a note." in html
    assert "first 60 rows of 201" in html
