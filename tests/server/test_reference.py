import html
import re

from kayfabe.rules import describe
from kayfabe.rules.book import house_rules
from kayfabe.rules.handbook import handbook
from kayfabe.rules.odds import FULL_AT, MYTHIC_AT
from kayfabe.web.reference.searching import widened
from tests.support.show import LUNA, Night

BOOK = house_rules()


def articles(response):
    assert response.status_code == 200, response.text
    found = re.findall(r'<article class="rule" id="([^"]+)">(.*?)</article>', response.text, re.DOTALL)
    return {key: " ".join(html.unescape(re.sub("<[^>]+>", " ", body)).split()) for key, body in found}


def options(tiers):
    outcomes = [tiers.outcome(tier) for tier in ("full", "partial", "botch", "mythic")]
    for outcome in filter(None, [*outcomes, getattr(tiers, "result", None)]):
        yield from (describe.option(BOOK, option, "the opponent") for option in outcome.options.values())


def test_every_move_and_option_is_in_the_reference(server):
    page = articles(server.http.get("/rules"))
    for key, move in BOOK.moves.items():
        for words in (move.name, move.when, *options(move)):
            assert words.replace("he target", "he opponent") in page[f"move-{key}"].replace("he target", "he opponent")
    for key, stipulation in BOOK.stipulations.items():
        for words in (stipulation.text, *(text for patch in stipulation.patches for text in options(patch))):
            assert words in page[f"stipulation-{key}"]
    kinds = {"role": BOOK.roles, "gimmick": BOOK.gimmicks, "stakes": BOOK.stakes, "lasting": BOOK.lasting}
    kinds |= {"creative": BOOK.creative_moves, "family": handbook().families, "term": handbook().glossary}
    for prefix, entries in kinds.items():
        for key, entry in entries.items():
            assert entry.name in page[f"{prefix}-{key}"]
    assert f"{FULL_AT}+ A full hit" in page["rolling"]
    assert f"must make {MYTHIC_AT}" in page["mythic-how"]
    assert page["stipulation-two_of_three"].endswith("Cannot be combined with Regal Wrangle King of the Hill")
    assert "Your finisher also does this" in page["stipulation-spotfest"]


def test_every_link_leads_to_one_place(server):
    page = server.http.get("/rules").text
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)


def test_a_tables_packs_and_settings_change_its_reference(server):
    night = Night()
    room = server.seed(night.entries)
    player = room.seat(night.seat(LUNA))
    before = articles(player.get("rules"))
    assert "Roll +Look" in before["move-cut_a_promo"]
    assert "each Momentum that you spend" in before["spending"]

    result = {"do": [{"effect": "momentum", "amount": 3}]}
    moves = {"mist": {"name": "<b>Green Mist", "kind": "custom", "result": result}}
    moves["cheap_heat"] = {"name": "Cheaper Heat", "kind": "basic", "result": result}
    pack = {"id": "ours", "name": "Ours", "format": 1, "stats": {"look": "Swagger"}, "moves": moves}
    room.creative.do("save_pack", pack=pack)
    room.creative.do("edit_settings", two_for_one=True, heat_cap=6)

    after = articles(player.get("rules"))
    assert after["move-mist"] == "<b>Green Mist You gain 3 Momentum."
    assert after["move-cheap_heat"] == "Cheaper Heat You gain 3 Momentum."
    assert "Roll +Swagger" in after["move-cut_a_promo"]
    assert "each 2 Momentum that you spend" in after["spending"]
    assert "Heat: 0 to 6" in after["numbers"]
    assert {each["id"] for chapter in player.ok("GET", "/rules") for each in chapter["articles"]} == after.keys()
    assert articles(server.http.get("/rules")) == before
    assert room.spectator.get("rules").status_code == room.spectator.call("GET", "/rules").status_code == 401


def test_a_friend_with_no_seat_is_sent_to_the_built_in_rules(server):
    page = server.http.get(
        f"/r/{server.seed().code}/rules?q=promo", headers={"accept": "text/html"}, follow_redirects=True
    )
    assert (page.url.path, page.url.params["q"]) == ("/rules", "promo")
    assert "move-cut_a_promo" in articles(page)
    assert 'href="/rules"' in server.http.get("/").text


def test_a_search_is_read_in_the_games_words():
    assert [widened(each) for each in ("Injuries", "DQs", "battle  royale", "boss")] == [
        "injur",
        "disqualification",
        "regal wrangle",
        "boss",
    ]
