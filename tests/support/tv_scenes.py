"""Each state of the broadcast: how to reach it, and words that must then be on screen."""

from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night

SCENES = {}


def scene(*words):
    def register(build):
        SCENES[build.__name__] = (build, words)
        return build

    return register


def reach(name):
    SCENES[name][0](night := Night())
    return night


def title_match(night, **terms):
    night.match(LUNA, BRICK, title="iron_crown", label="Main event", announcer=IVY, **{"winner": LUNA, **terms})


@scene("Get in the ring", "Up next", "Luna Voltage", "Getting ready")
def before_the_show(night):
    pass


@scene("Live", "Mythic Moments", "Dutch Ransom", "Iron Crown", "setting up the next segment")
def between(night):
    night.do("start_episode")


@scene("Interview", "A word with the champion", "Brick Malone")
def interview(night):
    between(night)
    night.do("start_now", "segment", who=[BRICK, LUNA], label="A word with the champion")


@scene("Gravity works for me")
def quote(night):
    interview(night)
    night.play(LUNA, "say", line="You think that belt is out of my reach, Brick? Gravity works for me.")


@scene("Cut a Promo", "Full hit", "to spend, or take the roll")
def promo(night):
    interview(night)
    night.roll(LUNA, "cut_a_promo", (5, 5), target=BRICK)


@scene("Introducing first", "From Monterrey", "drops from the rafters", "Iron Crown", "Over to Ana")
def first_entrance(night):
    title_match(night, bell=False)


@scene("And the opponent", "Brick Malone", "dragging a chain", "Of The Wrecking Yard")
def last_entrance(night):
    night.do("save_team", "_new", name="The Wrecking Yard", members=[BRICK, DUTCH])
    first_entrance(night)
    night.play(LUNA, "next_entrance")


@scene("Tale of the tape", "Monterrey", "Iron Crown")
def entrances(night):
    last_entrance(night)
    night.do("next_entrance")


@scene(
    "In control", "Wrestling", "Corkscrew dive", "On the mic Ivy Sterling", "Waiting for Luna Voltage", "Over to Ana"
)
def dice(night):
    title_match(night)
    night.do("say", line="Malone has not left his feet in six months.")
    night.roll(LUNA, "wrestling", (5, 3), stat="work", manoeuvre="Corkscrew dive")


@scene("Booked to win", "Luna Voltage to win by pinfall")
def reveal(night):
    title_match(night)
    night.do("reveal")


@scene("Swerve!", "New finish Brick Malone to win by pinfall")
def override(night):
    title_match(night)
    night.do("adjust", BRICK, number="momentum", by=2)
    night.play(BRICK, "move", "heel")
    night.play(BRICK, "pick", "win")


@scene("And new champion", "by pinfall", "Iron Crown")
def new_champion(night):
    reveal(night)
    night.roll(LUNA, "finishing_move", (5, 6))
    night.settle()


@scene("Your winner", "by disqualification", "does not change hands")
def title_stays(night):
    title_match(night, method="dq")
    night.do("reveal")
    night.do("finish")


@scene("Brick Malone", "Cut a Promo", "4 on the dice")
def the_loser_speaks(night):
    title_stays(night)
    night.roll(BRICK, "cut_a_promo", (2, 2), target=LUNA)
    night.settle()


@scene("Episode 1 results", "Luna Voltage beat Brick Malone by pinfall", "Champions", "Get in the ring")
def after_the_show(night):
    new_champion(night)
    night.do("end_episode")


@scene("Last week", "Luna Voltage beat Brick Malone by pinfall")
def last_week(night):
    after_the_show(night)
    night.do("start_episode")


@scene("Heat will pay")
def feud(night):
    title_match(night)
    night.do("adjust", LUNA, number=f"heat:{BRICK}", by=3)


@scene("Mythic Moment", "Steal the show")
def mythic(night):
    title_match(night)
    night.do("adjust", LUNA, number="next_roll", by=3)
    night.roll(LUNA, "wrestling", (6, 6), stat="work")
    night.play(LUNA, "mythic")
    night.play(LUNA, "pick", "steal_show")


@scene("The promotion grows")
def growth(night):
    night.do("edit_promotion", mythic=[key for key in night.state.book.mythic_boxes if key != "wrestling"])
    mythic(night)


@scene("The Live Wires", "Legal", "On the apron")
def tag(night):
    night.do("save_team", "_new", name="The Live Wires", members=[LUNA, IVY])
    night.match(f"{LUNA}+{IVY}", f"{BRICK}+{DUTCH}", winner=LUNA)


@scene("11-way", "To come 9")
def wrangle_entrances(night):
    night.match(*night.state.wrestlers, stipulations=["regal_wrangle"], bell=False)
    for who in night.state.match.in_ring:
        night.do("next_entrance", who)


@scene("In 7", "Out 2", "To come 2", "Kid Comet is eliminated")
def wrangle(night):
    night.match(*night.state.wrestlers, stipulations=["regal_wrangle"])
    for who in list(night.state.wrestlers)[2:9]:
        night.do("enter", who)
    for who in ("baron_midnight", "kid_comet"):
        night.do("give_control", LUNA)
        night.roll(LUNA, "wrestling", (5, 6), stat="work", target=who)
        night.play(LUNA, "accept")
        night.play(LUNA, "pick", "eliminate", named=who)


@scene("Timer 10", "King", "Booked to win", "The finish Ivy Sterling to win")
def hill(night):
    night.match(
        LUNA, BRICK, IVY, DUTCH, "kid_comet", stipulations=["king_of_the_hill"], winner=IVY, method="submission"
    )
    night.do("reveal")


@scene("Fall 2", "Falls 1 of 2", "Public Warnings 2", "takes the fall")
def falls(night):
    night.match(IVY, DUTCH, stipulations=["two_of_three", "mountevans"], winner=IVY, winner_2=DUTCH)
    night.do("adjust", DUTCH, number="counter:warning", by=2)
    night.do("reveal")
    night.do("finish")


@scene("Price of the Bad Shit 1", "Injuries", "toward the Bad Shit")
def death_match(night):
    night.match(LUNA, DUTCH, stipulations=["death_match", "hardcore"], stakes=["loser_leaves"], winner=LUNA)
    night.do("adjust", DUTCH, number="injuries", by=1)
    night.play(LUNA, "move", "bad_shit")


@scene("Backstage: Stroke", "to bid Stroke")
def stroke(night):
    between(night)
    night.do("stroke", who=IVY, against=[DUTCH])


@scene("30-way", "<b>Number 18")
def battle_royal(night):
    for number in range(19):
        night.do("add_npw", name=f"<b>Number {number}" + " of the Unpronounceable Legion of the Damned" * (number < 2))
    night.match(*night.state.wrestlers, bell=False, label="The longest night " * 12)
    for who in night.state.match.in_ring:
        night.do("next_entrance", who)
