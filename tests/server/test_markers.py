"""No secret reaches a player or a spectator by any address or socket.

Words can carry a marker, but a booked winner or an order of entry cannot. So each request also goes to a twin
promotion that differs only in its secrets, and the two answers must be the same.
"""

import html
import itertools
import re
from contextlib import suppress

import pytest
from litestar import Litestar
from websockets.exceptions import ConnectionClosed

from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.web.discord import ledger
from kayfabe.web.discord.webhook import Webhook
from kayfabe.web.server import site
from tests.support import ringside
from tests.support.board import Club
from tests.support.discord import TOKEN, eventually, with_stand_in
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

KINDS = ("plan_notes", "reason", "label", "wrestler_notes", "storyline", "story_notes", "on_deck", "future", "npw")
KINDS += ("big_show", "announced_notes", "unannounced_change", "tie_notes")
KINDS += ("angle_notes", "waiting_angle", "planned_contract")
MARKERS = {kind: f"Zqx{kind.replace('_', '')}Zqx" for kind in KINDS}
HIDDEN = MARKERS["npw"].lower()
QUERIES = ("", f"?for={HIDDEN}&who={HIDDEN}&finishes=1&private=1", f"?for={BRICK}&episode=2")


def promotion(marked):
    """One finished match, a Wrangle under way, and plenty still to come."""
    night = Night()
    words = MARKERS if marked else dict.fromkeys(KINDS, "Other")
    private = {"notes": words["plan_notes"], "reason": words["reason"]}
    winner, method = (BRICK, "count_out") if marked else (LUNA, "submission")
    late = [IVY, DUTCH, "kid_comet", "sawtooth_sal"][:: 1 if marked else -1]
    night.do("add_npw", name=words["npw"], hidden=True)
    surprise = words["npw"].lower()
    night.do("save_notes", LUNA, notes=words["wrestler_notes"])
    night.do("save_storyline", "new", name=words["storyline"], who=[LUNA, surprise], notes=words["story_notes"])
    night.do("add_idea", LUNA, text=words["on_deck"])
    night.do("plan", "match", sides=[[IVY], [DUTCH]], winner=IVY if marked else DUTCH, **private)
    wrangle = [[who] for who in (LUNA, BRICK, *late)]
    night.do("plan", "match", sides=wrangle, stipulations=["regal_wrangle"], winner=winner, method=method, **private)
    night.do("plan", "match", sides=[[LUNA], [surprise]], winner=LUNA, method=method, label=words["label"], **private)
    if marked:
        night.do("plan", "segment", who=[DUTCH, surprise], episode="2", label=words["future"], **private)
    book_ahead(night, marked, words, surprise)
    opener, wrangle = (str(plan.id) for plan in night.state.office.card[:2])
    traitor, later = IVY if marked else DUTCH, night.state.office.card[2].id
    night.do("plan_angle", f"{wrangle}-turn", who=traitor, other=LUNA, notes=words["waiting_angle"])
    night.do("plan_angle", f"{later}-ringside", who=traitor, job="referee", notes=words["angle_notes"])
    night.do("plan_angle", f"{later}-contract", who=surprise, name=words["planned_contract"])
    night.do("start_episode")
    night.do("angle", "contract", who=IVY)
    if marked:
        night.play(IVY, "ask_cash_in")
    night.do("start", opener)
    night.do("ring_bell")
    night.do("declare", winner=IVY, method="pinfall")
    night.settle()
    night.do("start", wrangle)
    night.do("ring_bell")
    return night


def book_ahead(night, marked, words, surprise):
    """Holds have no words of their own, so the twins hold different things."""
    night.do("list_show", "new", episode=5, name="Winter War", finale=True)
    night.do("hold", "apart", who=[LUNA, surprise if marked else DUTCH])
    if marked:
        night.do("hold", "title", title="iron_crown")
    night.do("plan", "match", sides=[[IVY], [surprise]], episode="5", label=words["big_show"])
    sides, winner = [[BRICK], [surprise]][:: 1 if marked else -1], surprise if marked else BRICK
    night.do("plan", "match", sides=sides, episode="5", winner=winner, notes=words["announced_notes"])
    announced = str(night.state.office.card[-1].id)
    night.do("announce", announced)
    night.do("edit_plan", announced, label=words["unannounced_change"])
    night.do("save_tournament", "new", name="The Cup", entrants=[[LUNA], [IVY], [DUTCH]])
    (cup,) = night.state.league.tournaments
    night.do("plan_next", f"{cup}-1", episode="5", winner=f"winner-{cup}-{2 + marked}", notes=words["tie_notes"])
    night.do("announce", str(night.state.office.card[-1].id))


class Twins:
    def __init__(self, server):
        self.server = server
        self.night = promotion(marked=True)
        self.rooms = (server.seed(self.night.entries), server.seed(promotion(marked=False).entries))
        for room, token in zip(self.rooms, (TOKEN, "other" * 5), strict=True):
            with server.folder.open(room.code) as journal:
                ledger.save_link(journal, ledger.Link(Webhook("1" * 18, token)))

    def clients(self, role):
        player = self.night.seat(LUNA).player
        seat = Seat("player", player=player, host=role == "host")
        return [room.spectator if role == "spectator" else room.seat(seat) for room in self.rooms]

    def get(self, client, address):
        response = self.server.http.get(address.replace("{code}", client.room.code), headers=client.headers)
        assert response.status_code < 500, address
        return anonymous(f"{response.status_code} {response.headers.get('location')} {response.text}", client)

    def routes(self):
        """Every GET route of the application, filled in with whatever its parameters might name."""
        offers = self.night.table.offers(CREATIVE)
        one_of_each = {offer.action: offer.id for offer in offers}
        secret = [offer.id for offer in offers if "zqx" in repr(offer).lower() and offer.item in (HIDDEN, LUNA)]
        values = {
            "code": ["{code}"],
            "name": [screen.name for screen in site.SCREENS],
            "action": sorted(one_of_each),
            "digest": ["1"],
            "plan_id": [plan.id for plan in self.night.state.office.card[:3]],
        }
        for route in Litestar(site.ROUTES, openapi_config=None, logging_config=None).routes:
            if "GET" in route.methods and "fan_key" not in route.path_parameters:
                names = route.path_parameters
                for chosen in itertools.product(*(values.get(name, [HIDDEN, LUNA, "1", "2"]) for name in names)):
                    address = route.path_format.format(**dict(zip(names, chosen, strict=True)))
                    plain = "action" in names or "code" not in names
                    yield from (address + query for query in (QUERIES[:1] if plain else QUERIES))
        secret_offers = {(offer.action, offer.item) for offer in offers if offer.id in secret or offer.secret}
        yield from (f"/r/{{code}}/data/offer/{action}?item={item}" for action, item in sorted(secret_offers))

    def survey(self):
        """What Creative is shown at each route, and at each address that those pages link to."""
        seen = {address: self.get(self.rooms[0].creative, address) for address in self.routes()}
        links = re.findall(r'(?:href|src|data-fetch)="((?:/r|/api/rooms)/\{code\}/[^"#]*)', " ".join(seen.values()))
        linked = sorted({html.unescape(link) for link in links} - seen.keys())
        return seen | {address: self.get(self.rooms[0].creative, address) for address in linked}


def anonymous(text, client):
    """Without what differs between any two rooms: the code, its QR picture, and the fans' key."""
    return re.sub(r'data:image/svg[^"]*|/fans/[0-9a-f]{24}', "", text).replace(client.room.code, "{code}")


def leaks(text, asked=""):
    """A refusal may repeat the id that was asked for."""
    text = text.replace(HIDDEN, "") if HIDDEN in asked else text
    return [kind for kind, marker in (MARKERS | {"webhook": TOKEN}).items() if marker.lower() in text.lower()]


@pytest.fixture(scope="module")
def surveyed(_shared_server):
    twins = Twins(_shared_server.start())
    return twins, twins.survey()


def test_creative_sees_every_secret(server, surveyed):
    twins, seen = surveyed
    assert leaks(seen["/api/rooms/{code}/view"]) == list(KINDS)
    pages = [text for address, text in seen.items() if address.startswith("/r/")]
    screens = [repr(twins.rooms[0].creative.watch(name).next()) for name in ("creative", "desk", "discord")]
    screens.append(repr(twins.rooms[0].creative.screen("desk", "?episode=5")))
    assert leaks(" ".join(pages + screens)) == list(KINDS)
    marked, other = (room.creative.view()["view"] for room in twins.rooms)
    assert (marked["booked"]["winner"], other["booked"]["winner"]) == (BRICK, LUNA)
    assert marked["office"]["entry_order"][2:] == other["office"]["entry_order"][:1:-1]


@pytest.mark.parametrize("role", ["player", "host", "spectator"])
def test_no_address_gives_a_secret_away(server, surveyed, role):
    twins, seen = surveyed
    marked, other = twins.clients(role)
    assert " ".join(seen).count("/data/offer/") > 30
    for address in seen:
        answer = twins.get(marked, address)
        assert not leaks(answer, address), address
        if "{code}" in address and answer != (twin := twins.get(other, address)):
            # A page of random suggestions differs even from itself.
            assert any(twins.get(other, address) != twin for _ in range(3)), f"{address} depends on a secret"


def test_the_public_pages_give_away_no_secret_and_no_room_code(server, surveyed):
    """Even to Creative's own browser, at every address that they link to."""
    twins, seen = surveyed
    homes = ["/fans/" + room.creative.ok("PUT", "/season/public")["url"].rpartition("/")[2] for room in twins.rooms]
    waiting = {address.removeprefix("/r/{code}/season") for address in seen if address.startswith("/r/{code}/season")}
    read = {}
    while waiting:
        path, answers = waiting.pop(), []
        for room, home in zip(twins.rooms, homes, strict=True):
            response = server.http.get(home + path, headers={"cookie": f"kayfabe_{room.code}={room.creative.token}"})
            assert response.status_code < 500 and room.code not in f"{response.headers} {response.text}", path
            answers.append(response.text.replace(home, "{home}"))
        assert not leaks(answers[0], path) and answers[0] == answers[1], path
        read[path] = response.status_code
        waiting |= {html.unescape(link) for link in re.findall(r'(?:href|src)="\{home\}([^"#]*)', answers[0])} - {*read}
    assert {read[path] for path in ("", "/episode/1", "/calendar", f"/wrestler/{LUNA}")} == {200}
    assert read["/episode/1/edit"] == 404


def test_the_tv_shows_no_secret_in_creatives_own_browser(server, surveyed):
    room = surveyed[0].rooms[0]
    cookie = {"cookie": f"kayfabe_{room.code}={room.creative.token}"}
    page = server.http.get(f"/r/{room.code}/tv", headers=cookie).text
    assert page == room.spectator.get("tv").text
    assert room.creative.watch("tv").drain() == room.spectator.watch("tv").drain()


def frames(socket):
    """A socket that is not for this seat says where to go, and hangs up."""
    found = []
    with suppress(ConnectionClosed):
        with suppress(ConnectionClosed):
            socket.send(id="drain")
        while (frame := socket.next()).get("refused") != "drain":
            found.append(frame)
    return found


def opened(room):
    """Waits for the room to read its Discord settings, which it does just after opening."""
    eventually(lambda: room.creative.screen("discord")["screen"]["state"] != "loading")


@pytest.mark.parametrize("role", ["player", "host", "spectator"])
@pytest.mark.parametrize("screen", [None, *(screen.name for screen in site.SCREENS)])
def test_no_socket_gives_a_secret_away(server, role, screen):
    twins = Twins(server)
    heard = []
    for client in twins.clients(role):
        opened(client.room)
        creative, socket = client.room.creative, client.watch(screen, f"?for={HIDDEN}")
        got = frames(socket)
        assert got
        creative.ok("POST", "/commands", offer=f"save_notes:{BRICK}", args={"notes": MARKERS["wrestler_notes"]})
        assert frames(socket) == [], "Even the timing of Creative's prep is a secret."
        creative.do("give_control", BRICK)
        heard.append(anonymous(repr(got + frames(socket)), client))
    assert not leaks(heard[0], HIDDEN)
    assert heard[0] == heard[1]


def test_the_crowd_learns_no_secret_by_reacting_and_creatives_reaction_tells_none(server):
    """Chanting for each wrestler in turn must not find the surprise, nor the order of entry."""
    twins, heard = Twins(server), []
    for room in twins.rooms:
        (socket := room.spectator.watch("tv")).until("snapshot")
        answers = [
            client.call("POST", "/reactions", noise=noise, who=who).text
            for client in (room.spectator, room.creative)
            for noise, who in (("boo", HIDDEN), *(("lets_go", who) for who in (HIDDEN, IVY, "sawtooth_sal", LUNA)))
        ]
        heard.append((answers, [event for frame in socket.drain() for event in frame.get("events", ())]))
    assert heard[0] == heard[1] and not leaks(repr(heard[0]))
    assert [event["who"] for event in heard[0][1]] == [None, LUNA] * 2


@pytest.mark.parametrize("screen", [None, "play", "tv"])
def test_a_wish_to_cash_in_reaches_only_its_holder_and_creative(server, screen):
    night = Night()
    night.do("start_episode")
    night.do("angle", "contract", who=IVY)
    room = server.seed(night.entries)
    holder, champion = room.seat(night.seat(IVY)), room.seat(Seat("player", night.seat(BRICK).player, host=True))
    socket, theirs = champion.watch(screen), champion.call("GET", f"/view?for={IVY}").text
    frames(socket)
    holder.do("ask_cash_in")
    assert frames(socket) == []
    assert champion.call("GET", f"/view?for={IVY}").text == theirs
    assert holder.screen("play")["screen"]["options"]["contracts"][0]["label"] == "Think again"
    assert room.creative.screen("creative")["screen"]["choices"]["angles"][0]["asked"]


def test_a_late_surprise_is_counted_on_every_screen_and_named_only_on_creatives(server):
    night = ringside.Night(players=2)
    night.creative("add_npw", name="Mystery Guest", hidden=True)
    night.creative("start_now", "match", sides=[*night.ids, "mystery_guest"], stipulations=["regal_wrangle"])
    night.creative("ring_bell")
    room, player = night.open(server), night.seat(night.ids[0])
    assert player.screen("play")["show"]["stage"]["scene"]["entrants"]["to_come"] == 1
    seen = [repr(player.watch(name).next()) for name in ("play", "tv")]
    seen += [player.get("season/episode/1").text, player.call("GET", "/commentary").text]
    assert not [each for each in seen if "mystery" in each.lower()]
    booth = room.creative.screen("creative")["screen"]
    assert booth["match"]["entry_order"] == ["Mystery Guest"]
    (step,) = [each for each in booth["choices"]["director"]["steps"] if each["offer"]["action"] == "enter"]
    assert (step["offer"]["label"], step["note"]) == ("Send in the next entrant", "1 to come")
    room.creative.do("enter", "mystery_guest")
    assert "mystery_guest" in player.screen("play")["show"]["people"]
    assert "Mystery Guest" in player.get("season/episode/1").text


def test_nobody_is_told_which_post_is_on_the_card(server):
    club = Club()
    post = club.post("a", "Air this")
    room = server.seed(club.entries)
    player = room.seat(club.seat("a").player)
    socket = player.watch("board")
    socket.drain()
    before = player.screen("board"), player.ok("GET", "/board")
    room.creative.do("air_post", post=post)
    assert socket.drain() == [] and (player.screen("board"), player.ok("GET", "/board")) == before
    assert list(room.creative.screen("board")["screen"]["booked"]) == [str(post)]


def test_no_secret_reaches_a_webhook(tmp_path):
    """Every kind is switched on from the first entry, and each twin's channel must hear the same."""
    heard = []
    with with_stand_in(tmp_path) as (discord, server):
        for marked in (True, False):
            night, channel = promotion(marked), discord.channel()
            night.do("call_off")
            night.do("save_title", "_new", name="The Prize", holders=[IVY])
            night.do("end_episode")
            night.settle()
            night.do("post", text="The last word")
            room = server.seed(night.entries)
            with server.folder.open(room.code) as journal:
                since = dict.fromkeys(("cards", "promos", "titles", "recaps"), 0)
                ledger.save_link(journal, ledger.Link(Webhook.parse(channel.address), since))
            room.creative.view()
            eventually(lambda channel=channel: "The last word" in repr(channel.texts))
            heard.append(repr([message for _, _, message in channel.requests]))
    assert all(words in heard[0] for words in ("The card for Winter War", "New champion", "Episode 1"))
    assert not leaks(heard[0]) and heard[0] == heard[1]
