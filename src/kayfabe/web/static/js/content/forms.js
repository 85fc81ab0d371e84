// The form for each kind of entry. The simple things come first, and the rest is folded away.
import { make } from "../dom.js";
import { adder, box, button, counterTable, field, fold, grid, group, hint, lines, number, panel, remover, select, signed, text, ticks, toggle, wideGrid } from "./controls.js";
import { conditions, effects, outcome, patches, tiers } from "./sentences.js";

const places = (place, ...names) => names.map((name) => place.at(name));
const name = (place, example) => field(text(place.at("name"), "Name", example));
const about = (place, example) => field(text(place.at("text"), "Description", example, { long: true }));
const card = (...children) => box("section", { class: "card stack" }, children);
const word = (said) => make("span", {}, said);

// Moves

/** A roll has tiers and no roll has one result. What is put aside comes back if the roll does. */
function setRoll(move, bases) {
  const { spare } = move.desk.draft;
  const others = ["partial", "botch", "mythic"];
  const rolled = move.at("roll").filled;
  if (rolled && !bases.length) {
    spare[move.id] = Object.fromEntries(others.map((tier) => [tier, move.at(tier).value]));
    move.at("result").set(move.at("full").value ?? {});
    for (const tier of ["full", ...others]) move.at(tier).set(null);
  } else if (!rolled && bases.length) {
    move.at("full").set(move.at("result").value ?? {});
    move.at("result").set(null);
    for (const tier of others) move.at(tier).set(spare[move.id]?.[tier] ?? (tier === "partial" ? {} : null));
  }
  move.at("roll").set(bases);
  if (bases.length < 2) move.at("take").set(null);
}

function results(move) {
  const result = move.at("result");
  if (move.at("roll").filled) {
    return [tiers(move, ["full", "partial"]), !move.at("botch").filled && hint("With no botch of its own, Creative makes a Hard Move.")];
  }
  if (result.filled) return outcome(result, "Result", { removable: true });
  return [hint("With no roll and no result, it is never made: its standing rules are always true."), box("div", {}, button(result, "Result", () => result.set({})))];
}

function limit(place) {
  const choose = (per) => place.set(per ? { ...place.value, per } : null);
  const per = Object.fromEntries(Object.entries(place.words.periods).map(([key, label]) => [key, `Each ${label}`]));
  return [
    field(select(place.at("per"), "Limit", { "": "None", ...per }, { choose })),
    place.filled && field(number(place.at("times"), "Times")),
  ];
}

function move(place) {
  const { words, desk } = place;
  const [roll, kind, target, cost, trigger] = places(place, "roll", "kind", "target", "cost", "trigger");
  const { advanced_roles, ...targets } = words.groups;
  const aim = (group) => {
    target.set(group || null);
    if (!group) place.at("target_optional").set(false);
  };
  const holder = field(select(kind, "Who has it", words.holders));
  const main = desk.draft.section === "moves";
  const giving = main && ["custom", "gimmick"].includes(kind.value) && Object.keys(desk.learners).length > 0;
  const give = { current: desk.draft.give, choose: (who) => (desk.draft.give = who), name: "give" };
  return [
    card(
      name(place, "Steel Chair Surprise"),
      field(text(place.at("when"), "Trigger", "You reach under the ring for something heavy.")),
      main && holder,
      giving && group("Give it to", "", ticks(place, desk.learners, give)),
    ),
    panel(
      "The roll",
      group("Roll on", "Tick none for a move with no roll, or several to offer a choice.", ticks(roll, words.bases, { choose: (bases) => setRoll(place, bases) })),
      wideGrid(
        field(select(target, "Aimed at", { "": "nobody", ...targets }, { choose: aim })),
        roll.value.length > 1 && field(select(place.at("take"), "Which stat", words.takes)),
      ),
      target.filled && toggle(place.at("target_optional"), "It can be made with no target"),
    ),
    panel("What happens", results(place)),
    fold(
      place,
      "When it can be made",
      places(place, "needs", "trigger", "needs_control"),
      field(select(trigger, "What sets it off", { "": "The player chooses to make it", ...words.triggers }), trigger.filled && "It happens by itself. If it has a roll, the player owes that roll."),
      conditions(place.at("needs")),
      toggle(place.at("needs_control"), "In a match, it takes control to make it"),
    ),
    fold(
      place,
      "Costs and limits",
      places(place, "cost", "limit"),
      grid(field(number(cost.at("momentum"), "Momentum cost")), field(number(cost.at("advances"), "Advances cost")), limit(place.at("limit"))),
      counterTable(cost.at("counters"), "Counter to spend", 1, (counter, item) => [word("Spend"), number(item, "How many"), word("from"), counter]),
    ),
    fold(place, "Standing rules", places(place, "standing"), hint("These hold for as long as a wrestler has the move."), patches(place.at("standing"))),
    fold(
      place,
      "Rarely needed",
      places(place, "before", "swerve", "answered_by"),
      !main && holder,
      group("Before the dice", "", effects(place.at("before"))),
      toggle(place.at("swerve"), "It can swerve the finish", "The player may name a new winner, for effects on “the winner you name”."),
      group("The target can cut it off with", "", moveList(place.at("answered_by"))),
    ),
  ];
}

// Entries that name moves. With `writes`, a move of that kind can be written on the spot.

function listed(place, { removable = true } = {}) {
  const { desk } = place;
  const own = desk.editsInPlace("moves", place.value);
  const edit = button(place, own ? "Edit" : "Edit a copy", () => desk.openMove(place), { symbol: "edit", kind: "ghost" });
  const label = desk.names("moves")[place.value] ?? place.value;
  edit.setAttribute("aria-label", `${own ? "Edit" : "Edit a copy of"} ${label}`);
  return box("div", { class: "line whole listed", "data-path": place.id, tabindex: -1 }, make("b", { class: "grow" }, label), desk.onMain && desk.draft.section !== "moves" && edit, removable && remover(place, `Remove ${label}`));
}

function moveList(list, writes = null, { inMatch = false } = {}) {
  const { desk } = list;
  const fits = (kind, key) => kind !== "finisher" && (inMatch || kind !== "npw") && !list.value.includes(key);
  const start = inMatch ? { target: "opponents", needs: ["in_match", "bell_rung"] } : {};
  const write = () => desk.write("moves", { ...list.words.blanks.moves, kind: writes, ...start }, (key) => list.push(key));
  return [
    list.filled && box("div", { class: "stack tight" }, list.items.map((item) => listed(item))),
    box("div", { class: "row tight" }, writes && desk.onMain && button(list, "Write a move", write), adder(list, "Existing move", desk.movesByKind(fits), (key) => list.push(key))),
  ];
}

function oneMove(place, label, blank, fits, { removable }) {
  const { desk } = place;
  const write = () => desk.write("moves", blank, (key) => place.set(key));
  return [
    place.value && listed(place, { removable }),
    box("div", { class: "row tight" }, button(place, `Write a ${label}`, write), adder(place, "Existing move", desk.movesByKind(fits), (key) => place.set(key))),
  ];
}

function method(place, label, none = {}) {
  const { desk } = place;
  const write = () => desk.write("methods", place.words.blanks.methods, (key) => place.set(key));
  const edit = desk.draft.content.methods?.[place.value] && button(place, "Edit it", () => desk.open("methods", place.value), { symbol: "edit", kind: "ghost" });
  return box("div", { class: "stack tight" }, field(select(place, label, { ...none, ...desk.names("methods") })), box("div", { class: "row tight" }, button(place, "New way to win", write), edit));
}

function gimmick(place) {
  const { words } = place;
  const [optional, choose] = places(place, "optional", "choose");
  const ideas = { home_towns: "Home towns", entrances: "Entrances", names: "Ring names", finisher_names: "Finisher names" };
  const ordinary = (kind) => !["finisher", "npw"].includes(kind);
  return [
    card(name(place, "The Lighthouse Keeper"), about(place, "Who they are, in a line or two.")),
    panel(
      "Numbers",
      box("div", { class: "stat-fields" }, Object.entries(words.stats).map(([stat, label]) => field(number(place.at("stats", stat), label, { show: signed })))),
      grid(field(number(place.at("base"), "Base Audience")), field(number(place.at("injury_boxes"), "Injury boxes"))),
    ),
    panel(
      "Moves",
      group("Everyone with it has", "", moveList(place.at("moves"), "gimmick")),
      group("Optional moves", "", moveList(optional, "gimmick")),
      (optional.filled || choose.filled) && box("p", { class: "sentence" }, word("A new wrestler takes"), number(choose, "Optional moves to choose", { high: optional.value.length }), word("of those.")),
      group("Finisher", "", oneMove(place.at("finisher"), "finisher", words.finisher, (kind) => kind === "finisher", { removable: false })),
      group("While injured", "", oneMove(place.at("injured"), "rule", { name: "", kind: "granted", standing: [{ patch: "bonus", amount: -1 }] }, ordinary, { removable: true })),
    ),
    fold(place, "Heat questions", places(place, "questions"), field(lines(place.at("questions"), "Questions"), "One to a line. Each is asked of the table, and gives Heat.")),
    fold(
      place,
      "For a new wrestler",
      [],
      group("May add 1 to", "", ticks(place.at("adjust"), words.stats)),
      toggle(place.at("beginner"), "Good for a first night"),
      hint("Ideas to offer them, one to a line."),
      Object.entries(ideas).map(([key, label]) => field(lines(place.at(key), label))),
    ),
  ];
}

function format(place) {
  const slots = Object.entries(place.words.slots).map(([slot, [label, note]]) => ({ at: place.at(slot), label, note }));
  const holding = (type) => slots.filter(({ at }) => typeof at.shape.default === type);
  const labelOf = (slot) => place.words.slots[slot][0];
  return [
    field(select(place.at("finish"), labelOf("finish"), place.words.finishes)),
    method(place.at("method"), labelOf("method")),
    grid(holding("number").map(({ at, label, note }) => field(number(at, label), note))),
    box("div", { class: "grid" }, holding("boolean").map(({ at, label, note }) => toggle(at, label, note))),
  ];
}

function stipulation(place) {
  const { [place.key]: own, ...others } = place.desk.names("stipulations");
  return [
    card(name(place, "Steel Cage"), about(place, "What the players are told.")),
    panel("Moves", hint("Everyone in the match gains these. A move for NPWs becomes one of Creative's buttons."), moveList(place.at("moves"), "granted", { inMatch: true })),
    panel("Changes to the rules", hint("These hold for everyone in the match."), patches(place.at("patches"))),
    fold(place, "How it is run and won", places(place, "format"), format(place.at("format"))),
    fold(
      place,
      "Counters",
      places(place, "counters", "asks"),
      hint("Each wrestler has their own count, for this match only."),
      counterTable(place.at("counters"), "Counter", "", (counter, item) => [counter, word("is shown as"), text(item, "Shown as", "Rungs climbed")]),
      counterTable(place.at("asks"), "Question", "", (counter, item) => [word("When"), counter, word("goes up, ask"), text(item, "Question", "What was it for?")]),
    ),
    fold(
      place,
      "Booking it",
      places(place, "advice", "decides_ending", "conflicts"),
      field(text(place.at("advice"), "Advice for Creative", "", { long: true })),
      toggle(place.at("decides_ending"), "It decides how the match ends", "Two that do cannot be combined."),
      group("Never with", "", ticks(place.at("conflicts"), others)),
    ),
  ];
}

const stakes = (place) => [
  card(name(place, "Mask against Mask"), about(place, "What is on the line."), method(place.at("method"), "How it is won", { "": "In any usual way" })),
  panel(
    "Afterwards",
    field(text(place.at("consequence"), "What Creative confirms", "{losers} must unmask"), "{winners} and {losers} stand for their names."),
    group("Then, for each loser", "“You” is the loser, and “the target” is the winner.", effects(place.at("losers"))),
    toggle(place.at("timed"), "The win is timed", "Creative records how long it took."),
  ),
];

const wayToWin = (place) => [
  card(
    name(place, "Cage escape"),
    field(text(place.at("phrase"), "Someone wins…", "by climbing out of the cage")),
    toggle(place.at("finisher"), "The winner rolls a finisher"),
    toggle(place.at("moves_title"), "A title can change hands this way"),
    toggle(place.at("ordinary"), "Any match can be booked to end this way"),
  ),
];

function role(place) {
  const { [place.key]: own, ...others } = place.desk.names("roles");
  const other = (key, label, note) => field(select(place.at(key), label, { "": "None", ...others }), note);
  return [
    card(
      name(place, "Tweener"),
      about(place, "How the crowd sees them."),
      wideGrid(
        field(select(place.at("side"), "Side", { "": "None: an Advanced Role", ...place.words.sides })),
        other("turns_to", "Turns into", "A Role of the other side."),
        other("plain", "Plain Role", "Only for a lucha Role."),
      ),
    ),
    panel("Moves", moveList(place.at("moves"), "role")),
  ];
}

const lasting = (place) => [
  card(
    name(place, "Number one contender"),
    field(text(place.at("text"), "What is true", "{who} is owed a shot at {other}."), "{who} and {other} stand for their names."),
    wideGrid(field(select(place.at("until"), "How long", place.words.until)), field(select(place.at("binds"), "What it asks of Creative", place.words.binds))),
  ),
  panel("Moves while it lasts", moveList(place.at("moves"), "granted")),
];

const creativeMove = (place) => [
  card(name(place, "Cut the lights"), about(place, "What Creative does."), toggle(place.at("hard"), "It is a Hard Move")),
  panel("What happens", hint("“You” is the wrestler that it is made against."), effects(place.at("do"))),
];

export const FORMS = { moves: move, gimmicks: gimmick, stipulations: stipulation, stakes, methods: wayToWin, roles: role, lasting, creative_moves: creativeMove };
