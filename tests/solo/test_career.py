"""A career under an automated Creative: the ladder, decisions, promos that ask, stories, and the end of a season."""

import json
from random import Random

import msgspec
import pytest

from kayfabe.booking import surprise
from kayfabe.bots import hosted, league, lines
from kayfabe.bots.crew import Crew
from kayfabe.bots.stories import airing, plotting
from kayfabe.engine.career import scenes
from kayfabe.engine.errors import Refused
from kayfabe.engine.history import facts as f
from kayfabe.engine.model.forms import Command
from kayfabe.engine.model.seats import CREATIVE, Seat
from kayfabe.engine.show import ladder
from kayfabe.engine.table import Table
from kayfabe.rules import stories
from kayfabe.season.chronicle import history_of
from kayfabe.simulation import careers
from kayfabe.web.solo.goals import outlook


class Solo:
    def __init__(self, seed=2, dice=None, edition="first"):
        self.rng = Random(seed)
        self.entries, self.seat = hosted.solo(self.rng, "Ana", gimmick="veteran", edition=edition)
        self.table = Table(self.entries, dice=dice or careers.seeded_dice(self.rng), on_entry=self.entries.append)
        self.me = self.table.view(self.seat).me

    @property
    def state(self):
        return self.table.state

    def run(self, until=lambda state: False):
        """The bots play until the person is needed."""
        crew = Crew(self.rng)
        while not until(self.state) and (act := crew.next(self.table)):
            self.table.submit(act.seat, act.command)

    def play_on(self, episode):
        careers.play_on(self.table, [self.seat], self.rng, episode)

    def scene(self, key, **cast):
        cue = {"key": key, "cast": {"hero": self.me, **cast}}
        self.table.submit(CREATIVE, airing.with_data("play_scene", cue))

    def ask(self, kind, about):
        self.table.do(self.seat, "decide", "1")
        self.table.do(self.seat, "intent", kind, about=about)
        while self.state.flow.stack:
            answers = [each for each in self.table.offers(self.seat, "prompt") if each.enabled and each.urgent]
            self.table.submit(self.seat, Command(answers[-1 if answers[0].action == "pick" else 0].id))
        self.run()
        return self.state.office.scene.key.partition(".")[0]

    def loner(self):
        busy = {who for team in self.state.teams.values() for who in team.members}
        busy |= {who for plan in self.state.office.card for who in plan.cast}
        return next(who for who in ladder.standings(self.state) if self.state.wrestlers[who].npw and who not in busy)


def test_a_decision_holds_the_show_and_its_price_is_what_happens():
    solo = Solo()
    opponent = solo.state.office.scene.cast["other"]
    solo.scene("before.take_the_fall", other=opponent)
    fall, _ = solo.table.offers_of(solo.seat, "decide")
    name, audience = solo.state.name(opponent), solo.state.wrestlers[solo.me].audience
    assert fall.hint == f"+1 Audience · You are booked to lose tonight · {name} will owe you"
    assert not solo.table.offers_of(solo.seat, "carry_on") and Crew(solo.rng).next(solo.table) is None
    solo.table.submit(solo.seat, Command(fall.id))
    with pytest.raises(Refused):
        solo.table.submit(solo.seat, Command(fall.id))
    assert solo.state.wrestlers[solo.me].audience == audience + 1
    assert solo.state.career.memory(opponent, solo.me).deed == "saved"
    solo.table.do(solo.seat, "carry_on")
    solo.run(lambda state: state.match)
    assert solo.state.booked.winner == opponent


def test_undo_reopens_a_decision_and_the_other_choice_changes_the_booking():
    solo = Solo()
    solo.scene("before.work_hurt")
    before = solo.state
    for option, wins in (("1", False), ("0", True)):
        solo.table.do(solo.seat, "decide", option)
        solo.table.do(solo.seat, "carry_on")
        solo.run(lambda state: state.match)
        assert (solo.state.booked.winner == solo.me) == wins
        while not scenes.deciding(solo.state):
            solo.table.do(solo.seat, "undo")
        assert (solo.state.career, solo.state.office.card) == (before.career, before.office.card)


def test_a_choice_that_would_cost_a_job_is_closed():
    solo = Solo()
    solo.table.do(CREATIVE, "adjust", solo.me, number="audience", by=1 - solo.state.wrestlers[solo.me].audience or 1)
    if solo.state.wrestlers[solo.me].audience > 1:
        solo.table.do(CREATIVE, "adjust", solo.me, number="audience", by=-1)
    solo.scene("before.the_sponsor")
    assert [offer.enabled for offer in solo.table.offers_of(solo.seat, "decide")] == [False, True]


def test_someone_who_would_be_fired_gets_a_last_chance():
    solo = Solo()
    solo.table.do(CREATIVE, "end_segment")
    for plan in solo.state.office.card[1:]:
        solo.table.do(CREATIVE, "drop_plan", str(plan.id))
    solo.table.do(CREATIVE, "adjust", solo.me, number="injuries", by=solo.state.wrestlers[solo.me].injury_boxes)
    solo.table.do(CREATIVE, "adjust", solo.me, number="audience", by=-solo.state.wrestlers[solo.me].audience)
    solo.run()
    assert solo.state.office.scene.key.startswith("last_chance")
    solo.table.do(solo.seat, "decide", "1")
    solo.table.do(solo.seat, "carry_on")
    solo.run()
    assert not solo.state.episode.on_air and solo.state.wrestlers[solo.me].active


@pytest.mark.parametrize("edition", ["first", "second"])
@pytest.mark.parametrize(("kind", "answer"), [("challenge", "challenge_"), ("partner", "partner_found")])
def test_a_promo_that_asks_is_answered_and_changes_the_next_card(kind, answer, edition):
    solo = Solo(dice=lambda: (5, 4), edition=edition)
    other = solo.loner()
    assert solo.ask(kind, other).startswith(answer)
    assert not solo.table.offers_of(solo.seat, "intent")
    assert solo.state.name(other) in outlook(solo.state, solo.me).promises[-1]
    solo.table.dice = careers.seeded_dice(solo.rng)
    solo.play_on(2)
    together = [m for m in solo.state.career.marks if m.episode == 2 and {solo.me, other} <= set(sum(m.sides, ()))]
    assert (kind == "challenge") in [other in mark.opponents(solo.me) for mark in together]


@pytest.mark.parametrize(
    ("dice", "points", "answer"),
    [((1, 1), 30, "shot_ignored"), ((5, 4), 0, "shot_climb"), ((5, 4), 30, "shot_granted")],
)
def test_the_rankings_decide_a_demand_for_a_shot(dice, points, answer):
    solo = Solo(dice=lambda: dice)
    solo.table.submit(CREATIVE, airing.with_data("set_ladder", solo.state.career.points | {solo.me: points}))
    assert solo.ask("shot", "television_championship") == answer
    solo.table.dice = careers.seeded_dice(solo.rng)
    solo.play_on(2)
    titles = [mark.title for mark in solo.state.career.marks if mark.opponents(solo.me)]
    assert ("television_championship" in titles) == (answer == "shot_granted")


def test_a_demand_for_a_shot_is_not_answered_with_a_match_against_a_partner():
    def opponent(partner=None):
        solo = Solo(dice=lambda: (5, 4))
        if partner:
            solo.table.do(CREATIVE, "save_team", "_new", name="The Pair", members=[solo.me, partner])
        assert solo.ask("shot", "television_championship") == "shot_climb"
        return solo.state.career.deals[-1].other

    assert opponent(first := opponent()) != first


def test_the_goal_says_how_many_points_are_needed_and_an_amended_result_moves_them():
    solo = Solo()
    goal = outlook(solo.state, solo.me).goals[-1]
    assert goal.text == "Reach the top 5 for a shot at the Television Championship"
    short, points = int(goal.distance.split()[0]), solo.state.career.points
    for gained, rank in ((short - 1, 6), (short, 5)):
        solo.table.submit(CREATIVE, airing.with_data("set_ladder", points | {solo.me: points[solo.me] + gained}))
        assert (ladder.rank(solo.state, solo.me) <= 5) == (rank == 5)
    solo.play_on(1)
    mark = ladder.latest(solo.state, solo.me)
    loser = next(side for side in mark.sides if side != mark.winners)
    before = ladder.standings(solo.state)[loser[0]]
    amended = f.Entry(solo.table.seq + 1, "amend_result", "sheet", (f.ResultAmended(mark.match, loser, "pinfall"),))
    gained = ladder.WIN - ladder.LOSS * bool(mark.winners)
    assert ladder.standings(Table([*solo.entries, amended]).state)[loser[0]] == before + gained


def pitched(shape, monkeypatch):
    """A career after its first night, whose next story is the only one and has this shape."""
    solo = Solo(seed=4)
    solo.play_on(1)
    state, wanted = solo.state, stories.shapes()[shape]
    title = {"tag": "tag_team_championship", None: None}.get(wanted.title, "television_championship")
    holders = list(state.titles[title].holders) if title and wanted.title != "held" else []
    stable = list(next(team.members for team in state.teams.values() if team.stable))
    spare = [w.id for w in state.wrestlers.values() if w.npw and w.id not in stable and not ladder.held_by(state, w.id)]
    pools = {"champion": holders, "stable": stable}
    cast = {"hero": solo.me} | {part: pools.get(kind, spare).pop() for part, kind in wanted.cast.items()}
    if wanted.title == "held":
        solo.table.do(CREATIVE, "save_title", title, holders=[solo.me])
    pitches = [(shape, cast, solo.state.titles.get(title))]
    monkeypatch.setattr(plotting, "_for_people", lambda *_: pitches.pop() if pitches else None)
    monkeypatch.setattr(plotting, "_for_the_roster", lambda *_: None)
    monkeypatch.setattr(careers, "ASKS", 0)
    return solo


@pytest.mark.parametrize("shape", [key for key, each in stories.shapes().items() if each.hero == "person"])
def test_every_shape_is_told_from_its_cause_to_its_end(shape, monkeypatch):
    solo = pitched(shape, monkeypatch)
    solo.play_on(4)
    (story,) = solo.state.office.stories
    assert (story.told, story.ended) == (("cause", "rise", "payoff"), 4)
    assert story.ending in ("won", "lost", "drawn")
    assert not [fact for e in solo.entries for fact in e.facts if isinstance(fact, f.Said) and "{" in fact.text]


def test_a_season_ends_and_a_retired_wrestler_is_honoured_and_can_return():
    solo = Solo(seed=3)
    solo.play_on(10)
    me = solo.state.wrestler_of(solo.seat.player)
    review = outlook(solo.state, me)
    assert review.season_over and len(review.past) >= 2
    assert Table(msgspec.json.decode(msgspec.json.encode(solo.entries), type=list[f.Entry])).state == solo.state
    solo.table.do(solo.seat, "retire")
    solo.run()
    assert solo.state.career.hall[-1].who == me
    assert me not in [offer.item for offer in solo.table.offers_of(CREATIVE, "bring_back")]
    careers.StandIn(solo.table, solo.seat, solo.rng).act()
    assert not outlook(solo.state, solo.state.wrestler_of(solo.seat.player)).season_over
    solo.play_on(11)
    assert (solo.state.career.since, solo.state.league.next_big_show(12).episode) == (11, 14)
    solo.table.do(CREATIVE, "bring_back", me)
    assert solo.state.wrestlers[me].npw and solo.state.wrestlers[me].active


def test_what_is_planned_reaches_no_screen_and_survives_a_restart_and_an_export(start_server):
    solo = Solo()
    solo.play_on(1)
    solo.table.do(solo.seat, "start_episode")
    solo.run(lambda state: scenes.running(state) and state.episode.segment and scenes.current(state))
    solo.table.do(solo.seat, "pause_bots")
    server = start_server()
    host = server.seed(solo.entries, founder=solo.seat).creative
    seen = json.dumps([host.screen("play"), host.screen("tv"), host.view()])
    planned = scenes.running(solo.state)
    secrets = [text for each in planned for text in (f'"{each.shape}', stories.shapes()[each.shape].name)]
    assert len(planned) == 3 and not [text for text in secrets if text != '"mask' and text in seen]
    server.restart()
    assert host.room.table().state.office == solo.state.office
    seated = server.http.post("/api/imports", content=host.call("GET", "/export").content).json()
    assert type(host.room)(server, seated["code"]).table().state.office == solo.state.office


@pytest.mark.parametrize("people", [2, 5])
def test_everyone_in_a_group_has_a_story_and_nobody_is_given_a_line(people):
    rng = Random(people)
    entries, host = hosted.group(rng, "Ana")
    table = Table(entries, dice=careers.seeded_dice(rng), on_entry=entries.append)
    for number in range(1, people):
        table.do(host, "add_player", name=f"Friend {number}")
    seats = [Seat("player", player) for player in table.state.players]
    for seat in seats:
        offers = surprise.who_wrestle(table.offers_of(seat, "make_wrestler"), table.state.book)
        table.submit(seat, surprise.wrestler(offers, table.view(seat).show, rng))
    theirs = set(table.state.wrestlers)
    careers.play_on(table, seats, rng, 4)
    assert {who for story in table.state.office.stories if story.told for who in scenes.leads(story)} >= theirs
    scripted = (fact for entry in entries if entry.action in ("play_scene", "decide") for fact in entry.facts)
    assert not theirs & {fact.who for fact in scripted if isinstance(fact, f.Said)}
    for who in theirs:
        assert len({mark.episode for mark in table.state.career.marks if mark.opponents(who)}) >= 3


def test_a_promotion_from_before_there_were_careers_finishes_its_night_and_then_grows():
    rng = Random(1)
    table = league.found("Old Hands", rng)
    me, *_ = (league.sign_bot(table, rng) for _ in range(4))
    crew = Crew(rng, unattended=True)
    league.play_episode(table, crew)
    while not (table.state.episode.on_air and table.state.episode.segments):
        act = crew.next(table)
        table.submit(act.seat, act.command)
    table.do(CREATIVE, "add_player", name="Ana")
    seat = Seat("player", next(iter(table.state.players)))
    table.do(CREATIVE, "assign_wrestler", wrestler=me, player=seat.player)
    table.do(CREATIVE, "set_bot", me)
    careers.play_on(table, [seat], rng, 2)
    assert not table.state.career.since
    careers.play_on(table, [seat], rng, 4)
    assert sum(each.active and not each.hidden for each in table.state.wrestlers.values()) >= 15
    assert len(table.state.titles) == 3 and [story for story in table.state.office.stories if story.ending]


def test_no_entrance_is_narrated_for_a_person_and_the_ranked_roster_makes_no_debuts():
    solo = Solo()
    solo.play_on(3)
    name = solo.state.name(solo.me)
    theirs = {line.format(who=name) for side in ("face", "heel") for line in lines.script()[f"entrance.{side}"]}
    assert not theirs & {fact.text for entry in solo.entries for fact in entry.facts if isinstance(fact, f.Said)}
    founders = set(Solo().state.wrestlers)
    nights = history_of(solo.entries).nights
    assert not founders & {who for night in nights for segment in night.segments for who in segment.debuts}
