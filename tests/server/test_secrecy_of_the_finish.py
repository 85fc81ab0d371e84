"""Two games that differ only in Creative's secrets send everyone else the same bytes, until the reveal."""

from tests.support.ringside import Night

PAGES = ("play", "tv", "rules", "season")
SOCKETS = ("play", "tv", None)


class Game:
    """It is played with typed dice, so both games roll alike. `heard` is all that non-Creative seats receive."""

    def __init__(self, server):
        night = Night(players=3, npws=1, on_air=False)
        night.creative("edit_settings", physical_dice=True)
        self.face, self.heel, self.third = night.ids
        self.room = night.open(server)
        self.creative = self.room.creative
        self.players = {who: night.seat(who) for who in night.ids}
        self.audience = [*self.players.values(), self.room.spectator]
        self.sockets = [
            seat.watch(screen) for seat in self.audience for screen in SOCKETS if seat.token or screen != "play"
        ]
        for socket in self.sockets:
            socket.drain()

    def heard(self):
        """The frames since the last call, and every page and view as it now stands."""
        texts = [repr(self._frames(socket)) for socket in self.sockets]
        for seat in self.audience:
            texts += [seat.get(page).text for page in PAGES] + [seat.call("GET", "/view").text]
        return [text.replace(self.room.code, "CODE") for text in texts]

    def _frames(self, socket):
        socket.send(id="drain")
        frames = iter(lambda: socket.connection.recv(20, decode=True), None)
        found = []
        while '"refused":"drain"' not in (frame := next(frames)):
            found += [] if frame.startswith('{"beat"') else [frame]
        return found

    def roll(self, who, key, dice, **args):
        self.players[who].do("move", key, **args)
        self.players[who].do("dice", "typed", first=dice[0], second=dice[1])
        self.players[who].do("accept")


def test_players_and_spectators_get_the_same_bytes_until_the_reveal(server):
    one, other = games = Game(server), Game(server)
    face, heel, third = one.face, one.heel, one.third
    for game in games:
        game.heard()

    def both(step):
        for game in games:
            step(game)
        heard = one.heard()
        assert heard == other.heard()
        return heard

    sides = [[face], [heel]]
    one.creative.do("plan", "match", sides=sides, winner=face)
    other.creative.do("plan", "segment", who=[third], notes="Cut this")
    other.creative.do("plan", "match", sides=sides, winner=face, notes="Changed my mind")
    other.creative.do("drop_plan")
    other.creative.do("edit_plan", winner=heel, method="dq")
    other.creative.do("add_npw", name="The Masked Marvel", hidden=True)
    assert set(both(lambda game: None)[: len(one.sockets)]) == {"[]"}

    both(lambda game: [game.creative.do(action) for action in ("start_episode", "start")])
    both(lambda game: [game.creative.do("give_mic", third), game.creative.do("ring_bell")])
    other.creative.do("rebook", winner=None)
    other.creative.do("plan", "match", sides=[[third], ["the_masked_marvel"]], winner=third)
    heard = both(lambda game: game.roll(face, "wrestling", (6, 4), stat="work"))
    assert all("Wrestling" in frames for frames in heard[: len(one.sockets)])
    assert '"event":"dice"' in heard[0]
    other.creative.do("rebook", winner=heel, method="submission")
    both(lambda game: [game.players[face].do("pick", "heat"), game.players[heel].do("move", "interrupt")])
    both(lambda game: [game.creative.do("undo"), game.players[heel].do("ask_for_finish")])

    for game in games:
        game.creative.do("reveal")
    revealed = zip(one.heard(), other.heard(), strict=True)
    assert all(mine != theirs for mine, theirs in list(revealed)[: len(one.sockets)])


def test_creatives_screen_and_dialogs_are_closed_to_everyone_else(server):
    night = Night()
    room = night.open(server)
    dialogs = ("moves", "match", "entrants", "gimmicks", "on_deck", "end_episode", "strike", "advice")
    for page in ("creative", *(f"booth/{name}" for name in dialogs)):
        statuses = [seat.get(page).status_code for seat in (room.creative, night.seat(night.ids[0]), room.spectator)]
        assert statuses == [200, 403, 401], page
