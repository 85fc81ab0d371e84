"""The promo board, at the table."""

import msgspec
import pytest

from kayfabe import CREATIVE, SPECTATOR, Seat
from kayfabe.engine.errors import Clash, Illegal, Malformed, Refused, WrongSeat
from kayfabe.engine.model.board import LONGEST_POST, MOST_REPLIES, OPEN_POSTS
from kayfabe.engine.model.forms import Command
from kayfabe.engine.show import promos
from kayfabe.season import history_of
from tests.support.board import Club
from tests.support.ringside import Night
from tests.support.struck import blank_struck

PROMO = "You took my belt.\n\nOn Saturday I take it back."


def test_it_opens_when_the_first_episode_ends():
    night = Night()
    assert not night.table.offers_of(CREATIVE, "post")
    night.creative("end_episode")
    assert night.table.offers_of(CREATIVE, "post")
    assert not night.table.offers_of(SPECTATOR, "post")


def test_a_post_keeps_its_paragraphs_up_to_the_limit():
    club = Club()
    post = club.post("a", PROMO)
    assert club.posts[post].text == PROMO
    club.post("a", "x" * LONGEST_POST)
    with pytest.raises(Malformed, match="2001 characters, and the most is 2000"):
        club.post("a", "x" * (LONGEST_POST + 1))


def test_a_reply_to_a_reply_stays_in_the_thread_until_it_is_full():
    club = Club()
    latest = first = club.post("a", PROMO)
    for _ in range(MOST_REPLIES):
        latest = club.post("b", "No.", reply_to=latest)
    assert club.posts[latest].thread == first
    with pytest.raises(Illegal, match="Start a new one"):
        club.post("b", "No.", reply_to=first)


def test_only_its_writer_edits_a_post_and_two_screens_do_not_overwrite_each_other():
    club = Club()
    post = club.post("a", PROMO)
    for seat, act_for in ((club.seat("b"), None), (CREATIVE, None), (CREATIVE, "a")):
        with pytest.raises(Refused):
            club.table.submit(seat, Command(f"edit_post:{post}", {"text": "Forged"}, act_for))
    club.table.submit(club.seat("a"), Command(f"edit_post:{post}", {"text": "One"}, shown={"text": PROMO}))
    with pytest.raises(Clash):
        club.table.submit(club.seat("a"), Command(f"edit_post:{post}", {"text": "Two"}, shown={"text": PROMO}))
    assert (club.posts[post].text, club.posts[post].edited) == ("One", True)


def test_moderation():
    club = Club()
    post = club.post("a", "Rude")
    club.by("a", "edit_post", post, text="Ruder")
    for action in ("mark_post", "delete_post"):
        with pytest.raises(WrongSeat):
            club.by("b", action, post=post)
    club.do("mark_post", post=post)
    assert club.posts[post].out_of_character
    club.do("mute", player=club.seat("a").player)
    with pytest.raises(Illegal, match="muted"):
        club.post("a", "Again")
    club.do("delete_post", post=post)
    assert b"Rude" not in msgspec.json.encode(blank_struck(club.entries))
    with pytest.raises(Illegal, match="removed"):
        club.post("b", "What?", reply_to=post)
    club.do("mute", player=club.seat("a").player, muted=False)
    club.post("a", "Sorry")


def test_a_player_with_no_wrestler_is_out_of_character_and_creative_speaks_for_known_npws():
    club = Club()
    club.do("add_player", name="Fan")
    club.table.do(Seat("player", list(club.state.players)[-1]), "post", text="Hello")
    assert list(club.posts.values())[-1].out_of_character
    club.do("add_npw", name="Surprise", hidden=True)
    assert [each.id for each in club.table.offer(CREATIVE, "post").field("who").choices] == ["-", "n0"]


def test_an_aired_post_is_a_segment_whose_promo_is_rolled_and_can_be_undone():
    club = Club()
    post = club.post("a", PROMO, aimed_at="b")
    assert club.do("air_post", post=post).kind == "prep"
    with pytest.raises(Illegal, match="already on the card"):
        club.do("air_post", post=post)
    assert not club.state.owed
    club.start()
    club.do("start", club.state.office.card[-1].id)
    assert promos.on_screen(club.state).text == PROMO
    assert [line.text for line in history_of(club.entries).lines.values()] == [" ".join(PROMO.split())]
    club.do("undo")
    assert not (club.posts[post].aired or club.state.owed or promos.on_screen(club.state))
    club.do("start", club.state.office.card[-1].id)
    (roll,) = club.table.offers_of(club.seat("a"), "move", item="cut_a_promo")
    assert roll.urgent and roll.field("target").default == "b"
    club.by("a", "move", "cut_a_promo")
    assert (club.state.roll.move, club.state.owed, club.posts[post].aired) == ("cut_a_promo", (), 2)
    with pytest.raises(Illegal, match="aired"):
        club.by("a", "edit_post", post, text="I never said that")
    club.do("strike", line=post)
    assert not club.posts[post].text and not history_of(club.entries).lines


@pytest.mark.parametrize("second_thought", ["delete_post", "mark_post"])
def test_a_post_that_is_taken_back_does_not_air(second_thought):
    club = Club()
    club.do("air_post", post=(post := club.post("a", PROMO)))
    club.by("a", second_thought, post=post)
    club.start()
    club.do("start", club.state.office.card[-1].id)
    assert not club.state.owed and "belt" not in repr(club.table.log())


def test_a_new_draft_leaves_a_post_on_the_card():
    club = Club()
    club.do("air_post", post=(post := club.post("a", PROMO)))
    club.draft(replace=True)
    assert [plan.post for plan in club.state.office.card if plan.post] == [post]


@pytest.mark.parametrize(
    ("text", "ending"),
    [("A long enough sentence to begin with, I say. " * 20, "say."), ("la " * 200, "la…"), ("獣" * 500, "…")],
)
def test_the_log_quotes_its_opening(text, ending):
    assert promos.quote(text).endswith(ending) and 200 < len(promos.quote(text)) <= promos.LONGEST_QUOTE


def test_a_long_board_makes_nothing_larger():
    club = Club()

    def sizes():
        for _ in range(OPEN_POSTS):
            club.post("a", PROMO)
        seat = club.seat("a")
        return len(club.posts), len(club.table.offers(seat)), len(msgspec.json.encode(club.table.view(seat)))

    first = club.post("b", PROMO)
    assert sizes() == sizes()
    with pytest.raises(Illegal, match="can only be read"):
        club.post("a", "Late", reply_to=first)


def test_a_post_goes_on_the_card_ahead_of_the_matches():
    club = Club()
    club.plan("a", "b")
    post = club.post("a", PROMO)
    club.do("air_post", post=post)
    assert [(plan.kind, plan.post == post) for plan in club.state.office.card] == [
        ("interview", True),
        ("match", False),
    ]
