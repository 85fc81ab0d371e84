"""Lineages and records follow what was played, what was undone and what was amended."""

import pytest

from kayfabe import Refused
from kayfabe.season import Chronicle, Missing, Titles, amending, history_of, pictures, recap, records
from tests.season.story import BELT, BRUNO, JUNO, REX, VICKY, Story
from tests.support.random_play import RandomPlay
from tests.support.show import Night


@pytest.fixture
def story():
    story = Story()
    story.start()
    return story


def test_a_title_is_defended_kept_on_a_technicality_lost_and_vacated(story):
    story.match(REX, BRUNO, winner=REX, title=BELT)
    story.match(REX, VICKY, winner=VICKY, method="dq", title=BELT)
    story.end()
    story.start()
    story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.end()
    story.start()
    story.do("release", VICKY, status="fired")
    story.match(REX, JUNO, winner=REX, title=BELT)

    first, second, third = story.lineage().reigns
    assert story.reigns() == [("Rex Tanner", 2), ("Vicky Voltage", 0), ("Rex Tanner", 0)]
    assert [each.how for each in first.defended] == ["Won by pinfall", "Lost by disqualification"]
    assert (first.ended, first.episodes, second.vacated) == ("Episode 2", 2, True)
    assert (third.current, third.count, third.how) == (True, 2, "Beat Juno Starling by pinfall")


def test_records_count_partners_draws_and_only_those_who_settled_something(story):
    story.match([REX, JUNO], [VICKY, BRUNO], winner=JUNO)
    story.match(REX, VICKY, BRUNO, winner=BRUNO)
    story.match(REX, VICKY, winner=None, method="no_contest")
    story.ring(JUNO, BRUNO)
    story.do("call_off")

    assert story.records() == {JUNO: (1, 0, 0), REX: (1, 1, 1), BRUNO: (1, 1, 0), VICKY: (0, 2, 1)}
    rivals = records.head_to_head(story.history)[REX]
    assert {who: (each.wins, each.losses, each.draws) for who, each in rivals.items()} == {
        VICKY: (1, 0, 1),
        BRUNO: (1, 1, 0),
    }


def test_an_undone_result_never_happened_and_takes_its_amendment_with_it(story):
    match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.submit(amending.amend_result(story.history, match, VICKY, "submission"))
    story.do("undo")
    assert (story.records(), story.reigns()) == ({}, [("Rex Tanner", 0)])

    story.declare(REX)
    assert (story.records()[REX], story.reigns()) == ((1, 0, 0), [("Rex Tanner", 1)])
    assert "amended" not in story.recap()


def test_a_change_of_terms_is_still_one_match(story):
    story.do("start_now", "match", sides=[[REX], [VICKY]])
    story.do("change_terms", stipulations=["hardcore"], title=BELT)
    story.do("ring_bell")
    story.declare(REX)
    (bout,) = story.history.night().bouts
    assert (bout.terms, story.reigns()) == (("Hardcore",), [("Rex Tanner", 1)])


def test_amending_the_deciding_match_moves_the_belt_and_replays_no_number(story):
    match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.end()
    sheets = story.table.state.wrestlers

    story.submit(amending.amend_result(story.history, match, VICKY, "dq"))
    assert (story.reigns(), story.table.state.titles[BELT].holders) == ([("Rex Tanner", 1)], (REX,))
    assert story.table.state.wrestlers == sheets
    assert "Vicky Voltage by disqualification (result amended)" in story.recap()
    assert "awarded" not in story.recap()

    story.submit(amending.amend_result(story.history, match, VICKY, "pinfall"))
    assert story.reigns() == [("Rex Tanner", 0), ("Vicky Voltage", 0)]
    assert (story.history.amended, story.table.state.titles[BELT].holders) == ({}, (VICKY,))


def test_amending_an_older_match_leaves_a_later_champion_alone(story):
    match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.match(VICKY, JUNO, winner=JUNO, title=BELT)
    story.submit(amending.amend_result(story.history, match, None, ""))
    assert story.reigns() == [("Rex Tanner", 1), ("Juno Starling", 0)]
    assert (story.records()[VICKY], story.table.state.titles[BELT].holders) == ((0, 1, 1), (JUNO,))


def test_earlier_reigns_are_entered_ordered_amended_and_removed(story):
    def save(key=None, **form):
        story.submit(amending.save_reign(story.history, BELT, key, **form))

    save(holders="Boxcar Bill", began="1987", defences=14)
    save(holders="bruno kessler", place=1)
    assert story.reigns() == [("Bruno Kessler", 0), ("Boxcar Bill", 14), ("Rex Tanner", 0)]
    history = story.history
    assert len(records.career(history, Titles(history), BRUNO).honours) == 1

    bruno, bill, rex = story.lineage().reigns
    save(bill.key, holders="Boxcar Bill & Juno Starling", defences=2, place=1)
    save(rex.key, holders=rex.names, began="Last spring", defences=5)
    story.submit(amending.remove_reign(story.history, BELT, bruno.key))
    story.match(REX, VICKY, winner=REX, title=BELT)
    assert story.reigns() == [("Boxcar Bill & Juno Starling", 2), ("Rex Tanner", 6)]

    story.match(REX, VICKY, winner=VICKY, title=BELT)
    story.submit(amending.remove_reign(story.history, BELT, rex.key))
    assert [names for names, _ in story.reigns()] == ["Boxcar Bill & Juno Starling", "Vicky Voltage"]
    story.submit(amending.restore_reign(story.history, BELT, rex.key))
    assert story.reigns()[1] == ("Rex Tanner", 1)


def test_a_correction_that_makes_no_sense_is_refused_with_its_cause(story):
    match = story.match(REX, VICKY, winner=VICKY, title=BELT)
    running = story.ring(VICKY, JUNO, title=BELT)
    past, reigning = story.history, story.lineage().current.key
    for cause, make in {
        "someone who was in the match": lambda: amending.amend_result(past, match, JUNO, "pinfall"),
        "no such finished match": lambda: amending.amend_result(past, running, JUNO, "pinfall"),
        "at stake right now": lambda: amending.amend_result(past, match, REX, "pinfall"),
        "not on offer": lambda: amending.amend_result(past, match, VICKY, "bribery"),
        "who held": lambda: amending.save_reign(past, BELT, None, holders=" "),
        "from 0 to": lambda: amending.save_reign(past, BELT, None, holders="Bill", defences=-1),
        "must be 1": lambda: amending.save_reign(past, BELT, None, holders="Bill", place=3),
        "who holds it now": lambda: amending.save_reign(past, BELT, reigning, holders="Bill"),
        "has not ended": lambda: amending.save_reign(past, BELT, reigning, holders="Vicky Voltage", ended="May"),
        "reigning champion": lambda: amending.remove_reign(past, BELT, reigning),
        "no such title": lambda: amending.remove_reign(past, "tin", reigning),
        "no such line": lambda: amending.strike(past, match),
        "cannot be empty": lambda: amending.edit_recap(past, 1, " "),
        "only Episode 1": lambda: amending.edit_recap(past, 2, "Words"),
    }.items():
        with pytest.raises((Refused, Missing), match=cause):
            story.submit(make())


def test_audience_is_sampled_as_each_episode_closes(story):
    start = story.table.state.wrestlers[REX].audience
    story.end()
    story.do("adjust", REX, number="audience", by=1)
    story.do("release", BRUNO)
    story.start(new_season=True)
    followed = {each.id: each.audience for each in pictures.audience_history(story.history).wrestlers}
    assert (followed[REX], followed[BRUNO][1]) == ([start, start + 1], None)
    assert pictures.audience_history(story.history, season=2).episodes == [2]


def test_a_crowded_heat_map_starts_with_the_hottest_and_keeps_names_apart():
    history = RandomPlay(1, players=16, npws=0)
    history.do("start_episode")
    ids = list(history.state.wrestlers)
    for who, other in zip(ids, ids[1:] + ids[:1], strict=True):
        history.do("adjust", who, number=f"heat:{other}", by=3)
    history = history_of(history.journal)
    heat = pictures.heat_map(history)
    drawn = [each for each in heat if each.heat >= pictures.legible_floor(heat)]
    assert len(heat) > pictures.MOST_ARROWS >= len(drawn) == 16
    for graph in (pictures.ring(history, drawn), pictures.column(history, drawn)):
        boxes = [node.box for node in graph.nodes]
        assert len(boxes) == 16
        for at, (x, y, width, height) in enumerate(boxes):
            assert 0 <= x <= graph.width - width and 0 <= y <= graph.height - height
            assert all(abs(x - other[0]) >= width or abs(y - other[1]) >= height for other in boxes[:at])


@pytest.mark.parametrize("seed", range(4))
def test_random_seasons_agree_with_the_table_however_the_journal_is_read(seed):
    play = RandomPlay(seed)
    play.do("save_title", "_new", name="Big Belt")
    for _ in range(3):
        play.episode()
        play.do("start_episode")
        play.do("undo")
    whole, chronicle, early = history_of(play.journal), Chronicle(), []
    for at in range(0, len(play.journal), 97):
        history = chronicle.extend(play.journal[at : at + 97])
        if history.nights:
            early.append((history, recap(history).markdown))

    assert [recap(history, night.number) for night in whole.nights] == [
        recap(whole, night.number) for night in whole.nights
    ]
    assert all(recap(then).markdown == text for then, text in early)
    reign = Titles(whole).lineages["big_belt"].current
    assert (reign.holders if reign else ()) == play.state.titles["big_belt"].holders
    assert sum(each.matches for each in records.standings(whole)) == sum(
        len(bout.wrestlers) for bout in whole.results.values()
    )


def test_an_earlier_reign_is_credited_however_a_phone_spells_the_name():
    night = Night()
    night.do("add_npw", name="O'Neil")
    command = amending.save_reign(history_of(night.entries), "iron_crown", None, holders="o’neil")
    assert (command.args["holders"], command.args["names"]) == (("o_neil",), "")
