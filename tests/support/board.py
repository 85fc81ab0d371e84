"""A league whose wrestlers have players, who can post on the board."""

from kayfabe import Seat
from tests.support.league import League


class Club(League):
    def __init__(self, players=2, npws=1):
        super().__init__(players, npws)
        for each in self.state.player_wrestlers():
            self.do("add_player", name=f"Player {each.name}")
            self.do("assign_wrestler", wrestler=each.id, player=list(self.state.players)[-1])

    @property
    def posts(self):
        return self.state.board.posts

    def seat(self, who):
        return Seat("player", self.state.wrestlers[who].player)

    def by(self, who, action, item="", /, **args):
        return self.table.do(self.seat(who), action, str(item), **args)

    def post(self, who, text, /, **args):
        self.by(who, "post", text=text, **args)
        return list(self.posts)[-1]
