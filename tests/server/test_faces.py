from xml.etree import ElementTree

import pytest
from msgspec.structs import asdict, replace

from kayfabe.engine.model.appearance import TRAITS, code_of, decoded
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.model.seats import CREATIVE
from kayfabe.engine.play.appearances import appearance_of
from kayfabe.transfer.roster_reading import read_roster
from kayfabe.transfer.roster_writing import roster_csv
from kayfabe.web.drawing.addresses import drawing_url
from kayfabe.web.drawing.portrait import svg
from tests.support.promotions import big_promotion

PLAIN = decoded("cbbcaaaadaaaaaaal")


@pytest.fixture
def room(server):
    return server.seed(big_promotion(2, 0)[1])


def fetch(client, url):
    return client.room.server.http.get(url, headers=client.headers)


def crowd(**sheet):
    return [appearance_of(Wrestler(f"w{n}", "W", **sheet)) for n in range(300)]


@pytest.mark.parametrize("trait", TRAITS)
def test_every_value_has_its_own_drawing_and_its_own_code(trait):
    looks = [
        replace(PLAIN, gear="singlet", **{trait: value}) if trait != "gear" else replace(PLAIN, gear=value)
        for value in TRAITS[trait]
    ]
    assert [decoded(code_of(look)) for look in looks] == looks
    assert len({svg(look) for look in looks}) == len(looks)


def test_a_drawing_needs_nothing_that_the_content_policy_forbids():
    for look in crowd(pronouns="he/him")[:60] + crowd(pronouns="she/her")[:60]:
        elements = list(ElementTree.fromstring(svg(look)).iter())
        assert {each.tag.partition("}")[2] for each in elements} == {"svg", "g", "path", "clipPath"}
        assert not any("style" in each.attrib for each in elements)


def test_an_unchosen_face_stays_the_same_from_version_to_version():
    assert drawing_url(Wrestler("rex", "Rex", pronouns="he/him")) == "/faces/cacaddadbbdaaaiic.svg"


def test_a_full_roster_has_no_two_alike():
    assert len({replace(each, colour="red", trim="red") for each in crowd()}) == 300


@pytest.mark.parametrize(
    ("pronouns", "figure"), [("she/her", "feminine"), ("they", "androgynous"), ("", "androgynous")]
)
def test_pronouns_are_followed_and_never_guessed(pronouns, figure):
    assert {(each.figure, each.beard, each.gear == "bare") for each in crowd(pronouns=pronouns)} == {
        (figure, "none", False)
    }


def test_the_sheet_is_followed():
    assert {each.build for each in crowd(gimmick="monster")} == {"giant", "heavy"}
    assert {each.gear for each in crowd(gimmick="manager")} == {"suit"}
    described = crowd(look_text="A green mask with gold trim")
    assert {(each.colour, each.trim, each.mask == "none") for each in described} == {("green", "gold", False)}
    assert all(each.colour != each.trim for each in crowd())


def test_a_new_name_role_or_gimmick_leaves_the_same_person():
    for before, after in zip(crowd(), crowd(gimmick="manager", role="heel"), strict=True):
        assert (before.skin, before.eyes, before.hair, before.colour) == (
            after.skin,
            after.eyes,
            after.hair,
            after.colour,
        )


def test_losing_a_mask_shows_the_face_under_it_and_losing_hair_changes_nothing_else():
    assert replace(PLAIN, mask="flame").unmasked() == PLAIN
    assert asdict(PLAIN.shaved()) == asdict(PLAIN) | {"hair": "bald"}


def test_a_player_changes_their_own_look_and_creative_anyones(room):
    mine, theirs = room.table().state.wrestlers
    player = room.join("Sam", mine)
    player.do("set_appearance", mine, traits={"mask": "wings", "colour": "gold"})
    room.creative.do("set_appearance", mine, traits={"trim": "black"})
    look = room.table().state.wrestlers[mine].appearance
    assert (look.mask, look.colour, look.trim) == ("wings", "gold", "black")
    drawn = fetch(room.spectator, f"/faces/{code_of(look)}.svg")
    assert drawn.text == svg(look) and drawn.headers["content-type"].startswith("image/svg+xml")
    assert drawn.url.path in fetch(player, f"/r/{room.code}/print/sheet/{mine}").text
    assert drawn.url.path in fetch(player, f"/r/{room.code}/season/wrestler/{mine}").text
    assert player.call("POST", "/commands", offer=f"set_appearance:{theirs}", args={"traits": {}}).is_client_error


@pytest.mark.parametrize(
    ("traits", "said"),
    [
        ({"hair": "wig"}, "hair must be one of"),
        ({"hat": "tall"}, "these traits"),
        ({"hair": ["bob"]}, "hair must"),
        (["bob"], "traits"),
    ],
)
def test_a_bad_trait_is_named(room, traits, said):
    who = next(iter(room.table().state.wrestlers))
    refused = room.creative.call("POST", "/commands", offer=f"set_appearance:{who}", args={"traits": traits})
    assert refused.status_code == 400 and said in refused.json()["reason"]


def test_the_builder_has_every_trait_and_a_made_up_code_is_not_found(room):
    who = next(iter(room.table().state.wrestlers))
    wardrobe = fetch(room.creative, f"/r/{room.code}/data/wardrobe/{who}").json()
    assert {trait["name"] for page in wardrobe["pages"].values() for trait in page} == set(TRAITS)
    assert all(map(decoded, wardrobe["shuffles"]))
    for code in ("abc", "z" * len(TRAITS), "é" * len(TRAITS), wardrobe["code"] + "a"):
        assert fetch(room.spectator, f"/faces/{code}.svg").status_code == 404


def test_a_surprise_npws_look_reaches_nobody_else(room):
    player = room.join("Sam")
    before = player.screen("play")
    room.creative.do("add_npw", name="Ghost", hidden=True)
    room.creative.do("set_appearance", "ghost", traits={"mask": "skull"})
    assert player.screen("play") == before
    ghost, nobody = (fetch(player, f"/r/{room.code}/data/wardrobe/{who}") for who in ("ghost", "nobody"))
    assert (ghost.status_code, ghost.json()) == (403, nobody.json())


def test_a_look_travels_in_a_roster_spreadsheet_and_a_spoilt_code_is_left_out():
    old, new = big_promotion(1, 0)[0], big_promotion(0, 0)[0]
    (who,) = old.state.wrestlers
    old.do(CREATIVE, "set_appearance", who, traits={"mask": "cat"})
    look, file = old.state.wrestlers[who].appearance, roster_csv(old.state)
    new.do(CREATIVE, "import_roster", wrestlers=list(map(asdict, read_roster(file, new.state).recruits.values())))
    assert [each.appearance for each in new.state.wrestlers.values()] == [look]
    spoilt = read_roster(file.replace(code_of(look).encode(), b"handsome"), new.state)
    assert "Portrait code is left out" in spoilt.notices[0].message
