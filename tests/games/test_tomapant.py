"""ŢOMAPANT's rules and strategies."""

import json
import shutil
from random import Random
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

import gamescore as gs
from gamescore.games.tomapant import lists, moves, words
from gamescore.places import folder


def played(*sheets, letter="B", **options):
    """A match after one round's words. Each sheet is a list of its first few words."""
    match = gs.Match(gs.Tomapant(players=len(sheets), **options), 1)
    match.play(f"letter {letter}")
    for sheet in sheets:
        for word in [*sheet, *[""] * 7][:7]:
            match.play(f"write {word}" if word else "blank")
    return match


def test_a_word_earns_ten_a_shared_word_five_and_a_blank_nothing():
    assert played(["Brazil"], ["Belgium"], [" BRAZIL "], ["-"]).state.scores == (5, 10, 5, 0)


def test_a_round_earns_seventy_at_most():
    full = ["Brazil", "Berlin", "Ben Nevis", "Baltic Sea", "birch", "bear", "Bella"]
    state = played(full, [], rounds=1).state
    assert (state.scores, state.winners, state.ending) == ((70, 0), (0,), "points")


def test_two_names_for_one_thing_are_one_word():
    assert played(["Netherlands"], ["the Netherlands"], letter="N").state.scores == (5, 5)


def test_a_word_is_shared_only_within_its_column():
    match = played(["Georgia"], ["", "", "", "", "", "", "Georgia"], letter="G")
    assert match.state.scores == (10, 10)


def test_a_wrong_first_letter_earns_nothing_and_halves_nobody():
    assert played(["Netherlands"], ["Holland"], letter="N").state.scores == (10, 0)


def test_seat_zero_votes_once_on_each_distinct_unknown_word():
    match = played(["Bxland", "Bxton"], ["bxland"], ["Bqland"])
    for word, vote in [("Bxland", "accept"), ("Bqland", "accept"), ("Bxton", "reject")]:
        state = match.state
        assert (state.player, state.moves, state.scores) == (0, ("accept", "reject"), (0, 0, 0))
        assert state.view(2).doubts[0].word == word
        match.play(vote)
    assert match.state.scores == (5, 5, 10)


def test_the_seats_give_letters_in_turn_and_none_comes_twice():
    match = gs.Match(gs.Tomapant(rounds=15, words="ro"), 1).finish()
    calls = [(s.player, m.letter) for s, m in zip(match.states, match.moves, strict=False)]
    seats, letters = zip(*(call for call in calls if call[1]), strict=True)
    assert seats == (0, 1, 2) * 5
    assert "".join(sorted(letters)) == "ABCDEFGILMNPRST"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("letter b", "played already"),
        ("letter X", "one of these letters"),
        ("letter CD", "one letter"),
        ("write Cuba", "one of these letters"),
    ],
)
def test_a_round_needs_a_fresh_playable_letter(move, reason):
    with pytest.raises(gs.IllegalMove, match=reason):
        played([], []).play(move)


def test_a_word_may_have_eighty_characters_and_is_kept_as_typed():
    state = gs.Tomapant().start().play("letter B")
    for word in ("B" * 80, "<b>x</b>", "=1+1", "Baden - Baden", "blank"):
        assert state.play(f"WRITE  {word} ").view(0).sheet[0].word == word
    with pytest.raises(gs.IllegalMove, match="80"):
        state.play("write " + "B" * 81)


def test_turkish_has_a_dotted_capital_i():
    assert gs.Tomapant(words="tr").start().play("LETTER i").letter == "İ"
    start = gs.Tomapant(words="tr").start()
    assert [start.play(f"Letter {x}").letter for x in "Iıİ"] == ["I", "I", "İ"]


def test_a_language_with_no_lists_still_scores_letters_blanks_and_shared_words():
    match = played(["Suomi"], ["suomi"], ["Saksa"], ["Ruotsi"], letter="S", words="et", rounds=1)
    assert match.finish("obvious").state.scores == (5, 5, 10, 0)


@pytest.mark.parametrize(
    "options",
    [
        {"players": 1},
        {"players": 201},
        {"rounds": 0},
        {"rounds": 21},
        {"rounds": 2.5},
        {"rounds": 16, "words": "ro"},
        {"words": "Romanian"},
    ],
    ids=str,
)
def test_bad_options_are_refused(options):
    with pytest.raises(gs.GameError, match=next(iter(options))):
        gs.Tomapant(**options)


@given(st.lists(st.sampled_from(["blank", "write Brazil", "write Bxq"]), min_size=1, max_size=20))
def test_sheets_stay_sealed_until_all_are_in(writing):
    one = other = gs.Tomapant().start().play("letter B")
    for move in writing:
        one, other = one.play(move), other.play(move if other.player == 1 else "write cat")
    assert (one.view(1), one.view(None)) == (other.view(1), other.view(None))
    assert one.view(0) != other.view(0)


def forget_the_lists():
    for module in (lists, words, moves):
        for function in vars(module).values():
            getattr(function, "cache_clear", lambda: None)()


def test_a_saved_match_replays_the_same_after_the_lists_have_changed(tmp_path, monkeypatch):
    match = played(["Bxland"], ["Brazil"], ["Bxland"], rounds=1)
    match.play("reject")
    shutil.copytree(folder("data") / "words", tmp_path / "words")
    (tmp_path / "words" / "en" / "country.txt").write_text("Bxland\n", "utf-8")
    monkeypatch.setattr(lists, "folder", lambda name: tmp_path)
    forget_the_lists()
    try:
        assert [gs.judge(w, "country", "B") for w in ("Bxland", "Brazil")] == ["known", "unknown"]
        again = gs.Match.from_json(match.to_json())
    finally:
        forget_the_lists()
    assert again.states == match.states and again.state.scores == (0, 10, 0)
    assert again.to_json() == match.to_json()


def test_a_match_saved_when_words_were_judged_otherwise_keeps_its_scores():
    sheets = [["none", "N", "", "", "", "newt"], ["", "", "", "", "", "newts"]]
    match = played(*sheets, letter="N", rounds=1)
    assert gs.Match.from_json(match.to_json()).state.scores == match.state.scores == (5, 5)
    saved = json.loads(match.to_json())
    saved["notes"] |= {"1": "unknown:none", "2": "unknown:n", "13": "known:newts"}
    saved["moves"] += ["accept", "accept"]
    assert gs.Match.from_json(json.dumps(saved)).state.scores == (30, 10)


@pytest.mark.parametrize("notes", [{"1": 7}, {"1": "fine:x"}, {"1": "known"}, {"0": "known:b"}])
def test_a_damaged_judgement_in_a_saved_match_is_named(notes):
    saved = json.loads(played(["Brazil"], []).to_json()) | {"notes": notes}
    with pytest.raises(gs.GameError, match="was judged"):
        gs.Match.from_json(json.dumps(saved))


@pytest.mark.parametrize("language", lists.LISTED_LANGUAGES)
def test_two_obvious_players_clash_about_as_often_as_people_do(language):
    game = gs.Tomapant(players=2, rounds=15, words=language)
    rounds = [r for seed in range(20) for r in gs.Match(game, seed).finish("obvious").state.history]
    both = [a for past in rounds for a, b in zip(*past.points, strict=True) if a and b]
    assert 0.35 < both.count(5) / len(both) < 0.45


def test_the_mean_score_falls_as_players_are_added():
    means = [
        gs.simulate(gs.Tomapant(players=n, rounds=1), "obvious", games=600 // n).score.mean()
        for n in (2, 3, 6, 30)
    ]
    assert means == sorted(means, reverse=True) and means[0] - means[-1] > 10


@pytest.mark.parametrize("strategy", ["rare", "strong"])
def test_keeping_away_from_obvious_words_beats_obvious_players(strategy):
    result = gs.tournament(gs.Tomapant(), [strategy], against="obvious", games=30)
    assert result.low[0] > 0.5


def test_strong_learns_to_write_obvious_words_when_the_others_write_rare_ones():
    def share_of_familiar_words(others):
        match = gs.Match(gs.Tomapant(), 2).finish(["strong", others, others])
        views = [state.view(0) for state in match.states[-22:-15]]
        strong = match.game.strategies["strong"]
        return mean(
            strong(v, Random(n)) in v.moves[: (len(v.moves) - 1) // 2]
            for v in views
            for n in range(20)
        )

    assert share_of_familiar_words("rare") > 0.5 > share_of_familiar_words("obvious")


def test_two_hundred_players_can_play_twenty_rounds_and_save_them():
    match = gs.Match(gs.Tomapant(players=200, rounds=20), 1).finish("obvious")
    assert len(match.moves) == 20 * (1 + 200 * 7)
    assert gs.Match.from_json(match.to_json()).state == match.state
