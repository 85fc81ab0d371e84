"""Whatever the form can be made to say, it previews, and it either saves and plays or says why not."""

import random

import pytest

from kayfabe.rules import labels
from kayfabe.rules.book import house_rules
from kayfabe.rules.editing import Draft
from kayfabe.rules.effects import EFFECTS
from kayfabe.rules.vocabulary import CONDITIONS
from kayfabe.web.content import drafts, trial

BOOK = house_rules()
WHAT = {
    "counter": ["grudge", ""],
    "move": ["wrestling", "interrupt", "finishing_move", "new__1"],
    "todo": list(labels.TODO_KINDS),
    "lasting": list(BOOK.lasting),
    "method": list(BOOK.methods),
    "crowd": list(BOOK.crowds),
    "stipulation": list(BOOK.stipulations),
}
PLAIN_CONDITIONS = [name for name, words in CONDITIONS.items() if not words.argument]


def any_effect(rng):
    kind = rng.choice(list(EFFECTS))
    form = EFFECTS[kind]
    blanks = {
        "who": rng.choice(["me", "target", *labels.WHO]),
        "other": rng.choice(["target", "me", "everyone", "client"]),
        "amount": rng.choice([1, 2, 20, -1 if form.negative else 3]),
        "floor": rng.randrange(3),
        "what": rng.choice(WHAT.get(form.what, [""])),
        "stat": rng.choice(list(labels.BASES)),
        "until": rng.choice([None, *labels.DURATIONS]),
        "text": "Something {odd} happens",
    }
    return {"effect": kind, **{name: blanks[name] for name in form.fields}}


def any_draft(rng):
    option = {"text": "This", "names": rng.choice(list(labels.GROUPS)), "do": [any_effect(rng)]}
    result = {"do": [any_effect(rng)], "options": {"new__2": option} if rng.random() < 0.3 else {}}
    move = {
        "name": "Anything",
        "kind": rng.choice(["custom", "basic", "granted", "npw"]),
        "target": rng.choice(["opponents", "anyone", *labels.GROUPS]),
        "needs": [rng.choice(["not in_match", rng.choice(PLAIN_CONDITIONS)])],
        "trigger": rng.choice([None] * 20 + list(labels.TRIGGERS)),
    }
    rolled = {"roll": [rng.choice(list(labels.BASES))], "full": result, "partial": result}
    return Draft("moves", "new__1", {"moves": {"new__1": move | rng.choice([rolled, {"result": result}])}})


@pytest.mark.parametrize("seed", range(3))
def test_any_draft_is_played_or_explained(seed):
    rng, played = random.Random(seed), 0
    for _ in range(80):
        draft = any_draft(rng)
        if not drafts.examine(draft, ()).problems:
            assert trial.run(trial.Trial(draft, "new__1", 1, [4, 4]), ()).lines, draft
            played += 1
    assert played > 20
