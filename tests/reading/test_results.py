import io

import pandas as pd
import pytest

from gamescore.engine.errors import GameError
from gamescore.reading import read_text, write_csv
from gamescore.stats.results import read_results


def test_a_clean_file_reads_as_pandas_reads_it():
    text = "team,throws,score,spare\nOwls,12,3.5,\nBats,9,4,1\n"
    pd.testing.assert_frame_equal(read_results(text), pd.read_csv(io.StringIO(text)))


def test_a_column_of_notes_may_hold_a_number():
    assert list(read_results('n,note\n12,"first\ntry"\n9,4')["note"]) == ["first\ntry", "4"]


def test_words_for_nothing_stay_words():
    assert list(read_results("who,n\nNA,1\nNan,2\nNone,4")["who"]) == ["NA", "Nan", "None"]


def test_a_word_among_numbers_is_a_slip_except_among_names():
    assert list(read_results("group,n\n1,1\n2,2\n2B,4")["group"]) == ["1", "2", "2B"]
    with pytest.raises(GameError, match="Row 4, column 'n'"):
        read_results("group,n\n1,1\n2,2\n3,2B")


@pytest.mark.parametrize(
    ("text", "numbers", "warning"),
    [
        ("no,who,n\n1,A,5\n2,B,7\n,Class total,12", [5, 7], r"Row 4 .*Class total.* left out"),
        ("Timestamp,who,n\n9:00,A,5\n9:01,B,7\nTotal,,12", [5, 7], "Row 4 .* left out"),
        ("who,n\nAna,5\nBo,7\nEveryone,12", [5, 7, 12], "Row 4 is counted, but may be a summary"),
        ("who,n,,\nA,5,,on Monday\nB,7,,", [5, 7], "'on Monday', beside row 2"),
        ("n,mean\n5,2026-05-05\n7,2026-07-06", [5, 7], "'mean' holds dates"),
    ],
)
def test_what_is_left_out_or_in_doubt_is_named_in_a_warning(text, numbers, warning):
    with pytest.warns(UserWarning, match=warning):
        assert list(read_results(text)["n"]) == numbers


def test_written_text_is_never_a_formula_and_reads_back():
    words = ["=1+1", "+x", "-x", "@x", "a;=b"]
    text = write_csv([["who", "n"], *([word, -2] for word in words)])
    assert text.splitlines()[1:] == [*(f'"\'{word}",-2' for word in words[:4]), '"a;=b",-2']
    assert read_text(text).texts("who") == words
