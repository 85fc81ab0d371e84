from random import Random

from kayfabe import CREATIVE, Table
from kayfabe.booking import surprise
from kayfabe.bots import league
from kayfabe.rules.handbook import handbook


def sign(table, rng):
    offers = table.offers_of(CREATIVE, "make_wrestler")
    table.submit(CREATIVE, surprise.wrestler(offers, table.view(CREATIVE).show, rng))


def test_surprises_are_whole_varied_and_balanced():
    table, rng = Table.new("Neon Harbour Pro"), Random(1)
    for _ in range(10):
        sign(table, rng)
    roster = table.state.player_wrestlers()
    assert len({each.gimmick for each in roster}) == 10
    assert sum(each.role == "heel" for each in roster) == 5
    assert all(each.home_town and each.entrance and each.look_text and each.finisher_name for each in roster)


def test_names_never_run_out():
    table, rng = Table.new("Neon Harbour Pro"), Random(2)
    for _ in range(100):
        sign(table, rng)
        table.submit(CREATIVE, surprise.npw(table.view(CREATIVE), rng))
    assert len({each.name for each in table.state.wrestlers.values()}) == 200


def test_bots_and_npws_have_pronouns_but_a_persons_wrestler_is_left_to_them():
    table, rng = Table.new("Neon Harbour Pro"), Random(3)
    league.sign_bot(table, rng)
    table.submit(CREATIVE, surprise.npw(table.view(CREATIVE), rng))
    sign(table, rng)
    assert [bool(each.pronouns) for each in table.state.wrestlers.values()] == [True, True, False]
    samples = [name for each in table.state.book.gimmicks.values() for name in each.names]
    assert all(map(surprise.pronouns_of, (*samples, *(each.name for each in handbook().npws))))
    assert [surprise.pronouns_of(name) for name in ("Abuela Trueno 2", "Somebody Else")] == ["she/her", ""]


def test_surprise_me_and_the_quick_start_deal_nobody_the_manager(server):
    room = server.seed()
    room.creative.ok("POST", "/quick-start", players=8)
    room.join("Sam").ok("POST", "/surprise-me")
    assert "The Manager" in room.join("Ana").call("POST", "/surprise-me").json()["reason"]
    assert "manager" not in {each.gimmick for each in room.table().state.player_wrestlers()}
