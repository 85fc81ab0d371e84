import re

from msgspec.structs import replace

from kayfabe.engine import views
from kayfabe.web.table.stage import Grudge, stage
from kayfabe.web.tv.screen import HoldUp, hold_up
from tests.support.show import BRICK, DUTCH, IVY, LUNA, Night
from tests.support.tv_scenes import reach

NEWER_THAN_CHROMIUM_76 = r"color-mix\(|:has\(|:is\(|:where\(|[ :(](min|max|clamp)\(|[{;](inset|aspect-ratio):|\ddvh"


def test_only_the_overlay_lets_in_other_styles(server):
    room = server.seed()

    def styles(page):
        policy = room.creative.get(page).headers["content-security-policy"]
        assert "script-src 'self';" in policy
        return re.search("style-src ([^;]*)", policy)[1]

    assert "'unsafe-inline'" in styles("tv?overlay=1")
    assert styles("tv") == styles("seats?overlay=1") == "'self'"


def test_the_tvs_styles_suit_an_old_set(server):
    assert not re.findall(NEWER_THAN_CHROMIUM_76, server.http.get("/static/bundle/tv.css").raise_for_status().text)
    assert "color-mix(" not in server.http.get("/static/bundle/site.css").text


def test_the_losers_roll_is_shown_after_the_match(server):
    spotlight = server.seed(reach("the_loser_speaks").entries).spectator.screen("tv")["screen"]["spotlight"]
    assert (spotlight["kind"], spotlight["roll"]["dice"]) == ("dice", [2, 2])


def test_the_tv_names_whom_an_automated_creative_is_waiting_for():
    night = Night()
    night.do("start_episode")
    night.do("start_now", "segment", who=[LUNA, "kid_comet"])
    state = replace(night.state, promotion=replace(night.state.promotion, auto_creative=True))
    assert hold_up(state, views.show(state)) == HoldUp("Waiting for Luna Voltage to carry on", (LUNA,), False)


def test_heat_is_marked_when_it_will_pay():
    night = reach("feud")

    def grudges():
        scene = stage(views.show(night.state), night.state.book, ()).scene
        return [corner.spots[0].grudge for corner in scene.corners]

    assert grudges() == [Grudge("Malone", 4, pays=True), Grudge("Voltage", 1, pays=False)]
    night.do("call_off")
    night.match(LUNA, BRICK, stipulations=["spotfest"])
    assert grudges()[0] == Grudge("Malone", 4, pays=False)


def test_the_rundown_has_only_what_has_aired(server):
    night = reach("new_champion")
    night.match(IVY, DUTCH, stipulations=["hardcore"]).do("declare", winner=IVY, method="pinfall")
    night.settle()
    night.match(IVY, DUTCH, winner=DUTCH)
    spectator = server.seed(night.entries).spectator
    won = {"winners": [LUNA], "summary": "Luna Voltage beat Brick Malone by pinfall", "title_won": "iron_crown"}
    first, second = spectator.get("data/rundown/1").json()["results"]
    assert (first, second["terms"]) == (won | {"terms": []}, ["Hardcore"])
    assert spectator.get("data/rundown/2").status_code == 404
