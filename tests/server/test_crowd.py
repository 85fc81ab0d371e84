"""Cheers, boos and chants: everyone hears them, and nothing keeps them."""

import pytest

from tests.support.ringside import Night


@pytest.fixture
def night(server):
    night = Night(3)
    night.creative("add_npw", name="The Surprise", hidden=True)
    night.creative("start_now", "match", sides=[[who] for who in night.ids[:2]])
    night.open(server)
    return night


def react(client, noise, **more):
    return client.call("POST", "/reactions", noise=noise, **more)


def test_a_reaction_reaches_every_screen_and_not_the_journal(night):
    room, nino = night.room, night.ids[0]
    screens = [room.spectator.watch("tv"), room.spectator.watch("watch"), room.creative.watch("creative")]
    api = room.spectator.watch()
    for each in (*screens, api):
        each.next()
    before = room.table().seq
    assert react(night.seat(night.ids[2]), "boo", who="anything").is_success
    assert react(room.spectator, "lets_go", who=nino).is_success
    for each in screens:
        assert [each.until("events")["events"] for _ in range(2)] == [
            [{"event": "reaction", "noise": "boo", "who": None}],
            [{"event": "reaction", "noise": "lets_go", "who": nino}],
        ]
    assert not [frame for frame in api.drain() if "events" in frame]
    assert room.table().seq == before


def test_a_chant_is_for_someone_on_screen_and_gives_no_surprise_away(night):
    hidden = next(key for key, each in night.table.state.wrestlers.items() if each.hidden)
    answers = {react(night.room.spectator, "lets_go", who=who).text for who in (hidden, "nobody", None, night.ids[2])}
    assert len(answers) == 1 and "on screen" in answers.pop()
    assert react(night.room.spectator, "<b>my own words").status_code == 400


def test_one_person_is_slowed_and_the_next_is_not(night, start_server):
    night.open(start_server("--limit=reactions_per_minute=30"))
    statuses = [react(night.room.spectator, "cheer").status_code for _ in range(30)]
    assert statuses[:5] == [200] * 5 and 429 in statuses
    assert react(night.seat(night.ids[2]), "cheer").is_success


def test_creative_can_switch_them_off(night):
    night.room.creative.do("edit_settings", reactions=False)
    assert "switched off" in react(night.room.spectator, "cheer").json()["reason"]
    assert not night.room.spectator.screen("watch")["show"]["promotion"]["reactions"]
