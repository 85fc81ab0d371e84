"""Posting to Discord, against a stand-in."""

import io
import logging
import zipfile

import pytest

from kayfabe.engine.errors import Malformed
from kayfabe.web.discord.webhook import Webhook
from tests.support.board import Club
from tests.support.discord import TOKEN, eventually, with_stand_in


@pytest.fixture(scope="module")
def world(tmp_path_factory):
    with with_stand_in(tmp_path_factory.mktemp("discord")) as both:
        yield both


class Connected:
    def __init__(self, world, club=None, **kinds):
        self.discord, self.server = world
        club = club or Club()
        self.room = self.server.seed(club.entries)
        self.creative, self.player = self.room.creative, self.room.seat(club.seat("a").player)
        self.channel = self.connect(**kinds)

    def connect(self, **kinds):
        channel = self.discord.channel()
        self.creative.ok("PUT", "/discord", address=channel.address, **kinds)
        return channel

    def post(self, text, **args):
        self.player.do("post", text=text, **args)
        return max(each["id"] for thread in self.player.ok("GET", "/board")["threads"] for each in thread)

    def status(self):
        return self.creative.screen("discord")["screen"]

    def settle(self):
        while offers := [x for x in self.creative.view()["offers"] if x["action"] in ("accept", "pick", "waive")]:
            self.creative.do(offers[0]["action"], offers[0].get("item", ""))


ID = "1" * 18


@pytest.mark.parametrize(
    "address",
    [
        f"http://discord.com/api/webhooks/{ID}/{TOKEN}",
        f"https://discord.com.example/api/webhooks/{ID}/{TOKEN}",
        f"https://discord.com@host.example/api/webhooks/{ID}/{TOKEN}",
        f"https://discord.com:8443/api/webhooks/{ID}/{TOKEN}",
        f"https://discord.com/api/webhooks/{ID}/{TOKEN}/../../users",
        f"https://discord.com/channels/{ID}/{ID}",
        "",
    ],
)
def test_only_discords_own_addresses_are_accepted(address):
    with pytest.raises(Malformed) as refusal:
        Webhook.parse(address)
    assert TOKEN not in str(refusal.value)


def test_an_address_is_read_in_each_form_that_discord_gives_and_is_never_logged(caplog):
    for start in ("discord.com/api", "discordapp.com/api", "canary.discord.com/api/v10"):
        hook = Webhook.parse(f" https://{start}/webhooks/{ID}/{TOKEN}?thread_id={ID}\n")
        assert hook == Webhook(ID, TOKEN, ID) and TOKEN not in repr(hook)
    with caplog.at_level(logging.DEBUG):
        logging.getLogger("httpx").info("HTTP Request: %s", f"/api/webhooks/{ID}/{TOKEN}")
    assert not caplog.records


def test_promos_follow_the_board(world):
    club = Club()
    club.post("b", "From before")
    it = Connected(world, club)
    it.creative.ok("POST", "/discord/test")
    first = it.post("@everyone **look**\n\n# at <@1> [me](x)")
    it.post("Pizza?", out_of_character=True)
    it.post("*" * 1000 + "🔥" * 1000)
    it.channel.holds("Mic check", "look", "🔥" * 1000)
    assert (
        it.channel.messages["2"]["embeds"][0]["description"]
        == "@everyone \\*\\*look\\*\\*\n\n\\# at \\<@1\\> \\[me\\](x)"
    )
    it.player.do("edit_post", str(first), text="Second thoughts")
    it.channel.holds("Mic check", "Second thoughts", "🔥")
    it.creative.do("strike", line=first)
    it.channel.holds("Mic check", "🔥")
    it.creative.ok("PUT", "/discord/kinds", promos=False)
    it.post("Unheard")
    it.creative.ok("PUT", "/discord/kinds", promos=True)
    it.post("Heard")
    it.channel.holds("Mic check", "🔥", "Heard")


def test_cards_titles_and_recaps_follow_undo_and_amendments(world):
    club = Club()
    club.do("save_title", "_new", name="World Title", holders=["a"])
    plan = str(club.plan("a", "b", title="world_title", winner="b").id)
    club.do("announce", plan)
    it = Connected(world, club)
    do, channel = it.creative.do, it.channel
    channel.holds("**A** vs. **B**")
    do("list_show", "2", name="Winter War")
    channel.holds("The card for Winter War")
    do("list_show", "2", episode=3, name="Spring Fling")
    channel.holds("The card for Spring Fling")
    do("list_show", "3", episode=2, name="Winter War")
    channel.holds("The card for Winter War")
    do("start_episode")
    it.settle()
    do("start", plan)
    do("ring_bell")
    do("declare", winner="b", method="pinfall")
    channel.holds("Winter War", "New champion: B")
    do("undo")
    channel.holds("Winter War")
    do("declare", winner="b", method="pinfall")
    it.settle()
    do("end_episode")
    it.settle()
    channel.holds("Winter War", "New champion: B", "World Title")
    *_, (key, recap) = channel.messages.items()
    assert recap["poster"].startswith(b"\x89PNG")
    match = it.room.table().state.result.match
    do("amend_result", match=match, winners=["a"], method="pinfall", title="world_title", holders=["a"])
    eventually(lambda: channel.messages[key]["content"] != recap["content"])
    channel.holds("Winter War", "World Title")
    assert channel.messages[key]["poster"] != recap["poster"]
    while it.room.table().state.episode.phase == "between":
        do("undo")
    eventually(lambda: key not in channel.messages)


def test_a_strike_reaches_an_old_recap(world):
    it = Connected(world)
    for night in (2, 3, 4):
        it.creative.do("start_episode")
        it.player.do("say", line=f"Words that I will regret, part {night}")
        it.creative.do("end_episode")
        if night == 2:
            line = it.creative.screen("board")["show"]["log"]
            it.creative.do("edit_recap", text="# A night\n\nA said “Words that I will regret, part 2” and left.")
    it.channel.holds("regret, part 2", "Episode 3", "Episode 4")
    it.creative.do("strike", line=next(each["said"] for each in line if each.get("said")))
    it.channel.holds("A said and left.", "Episode 3", "Episode 4")


def test_a_discord_that_is_slow_limits_fails_and_disappears_loses_nothing_and_holds_up_nothing(world):
    it = Connected(world)
    channel = it.channel
    channel.answering.clear()
    it.post("One")
    eventually(lambda: channel.requests)
    it.post("Two")
    it.player.do("delete_post", post=it.post("Regretted"))
    it.creative.do("start_episode")
    assert not channel.messages, "All of that was done while Discord had yet to answer."
    elsewhere = {"location": f"{it.discord.origin}/elsewhere"}
    channel.faults.extend([(429, {"retry_after": 0.4}, {}), (500, None, {}), None, (307, None, elsewhere)])
    released = len(channel.requests)
    channel.answering.set()
    channel.holds("One", "Two")
    assert channel.requests[released][1] - channel.requests[released - 1][1] >= 0.4
    assert "Regretted" not in repr(channel.requests) and not it.discord.strays

    channel.outage = True
    it.post("Three")
    eventually(lambda: it.status()["trouble"])
    it.post("Four")
    it.server.kill()
    channel.outage = False
    it.server.start()
    channel.holds("One", "Two", "Three", "Four")  # Nobody has opened the room since.


def test_a_404_stops_it_for_good_and_a_new_address_gets_what_was_waiting(world):
    it = Connected(world)
    sent = it.post("Sent")
    it.channel.holds("Sent")
    it.channel.faults.append((404, {"code": 10015}, {}))
    it.post("Waiting")
    eventually(lambda: it.status()["state"] == "stopped")
    it.server.restart()
    it.player.do("edit_post", str(sent), text="Edited")
    assert "no longer has this webhook" in it.creative.call("POST", "/discord/test").json()["reason"]
    it.connect().holds("Waiting")
    assert len(it.channel.requests) == 2


def test_a_message_that_is_refused_or_deleted_in_discord_stops_no_other(world):
    it = Connected(world)
    first = it.post("Deleted there")
    it.channel.holds("Deleted there")
    eventually(lambda: it.status()["posted"])
    it.channel.messages.clear()
    it.player.do("edit_post", str(first), text="Edited")
    eventually(lambda: not it.status()["posted"])
    it.channel.faults.append((400, {"code": 50035}, {}))
    it.post("Refused")
    it.post("Fine")
    it.channel.holds("Fine")
    assert it.status()["refused"] == 1


def test_the_address_is_in_no_export_and_is_forgotten(world):
    it = Connected(world)
    it.post("Hello")
    it.channel.holds("Hello")
    with zipfile.ZipFile(io.BytesIO(it.creative.call("GET", "/export").content)) as export:
        assert not [name for name in export.namelist() if TOKEN.encode() in export.read(name)]
    for body in ({"address": f"{it.channel.address} x"}, {"address": [it.channel.address]}):
        refusal = it.creative.call("PUT", "/discord", **body)
        assert refusal.status_code == 400 and TOKEN not in refusal.text
    it.creative.ok("DELETE", "/discord")
    with it.server.folder.open(it.room.code) as journal:
        assert TOKEN not in journal.setting("discord")
    assert it.status()["state"] == "off"
