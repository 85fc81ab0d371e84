"""The editor's short simulation blames a Gimmick only for what its author changed."""

import pytest

from kayfabe.rules import editing
from kayfabe.rules.book import rulebook
from kayfabe.simulation import short_run
from kayfabe.web.content import drafts


def run_copy(key, **changes):
    draft = drafts.start(rulebook(()), "gimmicks", key, copy=True)
    draft.content["gimmicks"][draft.key].update(changes)
    return short_run(editing.with_draft(draft, ()), draft.key)


@pytest.mark.parametrize("key", ["anti_hero", "golden_boy", "manager"])
def test_an_unchanged_copy_is_neither_weak_nor_strong(key):
    found = run_copy(key)
    assert (found.flags, found.verdict[:7]) == ([], "Nothing")


def test_a_copy_with_its_stats_ruined_is_too_weak():
    found = run_copy("monster", stats=dict.fromkeys(("look", "power", "real", "work"), -2))
    assert found.verdict.endswith("looks too weak.")
