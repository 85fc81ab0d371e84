"""Who may use each route and each action. It is written by hand, apart from the code, and must list them all."""

CREATIVE = {"creative"}
RUNNERS = {"creative", "host"}
PLAYERS = {"host", "player", "another player"}
SEATED = {"creative", *PLAYERS}
STRANGERS = {"revoked", "removed", "another promotion's player", "another promotion's Creative"}
ANYONE = {"nobody", "claimant", *STRANGERS, *SEATED}
HOST_KEY = set()
"""No seat is enough."""
OWNER = set()
"""Nor is the host key."""


def _table(*groups):
    rows = [(line.split(), who) for who, text in groups for line in text.strip().splitlines()]
    return {
        f"{method} {path}": who for (methods, *paths), who in rows for path in paths for method in methods.split(",")
    }


# In the order in which they are tried. ~ stands for /api/rooms/{code}, @ for /r/{code}, and ^ for the fans' pages.
ROUTES = _table(
    (HOST_KEY, "POST /api/rooms /api/imports /api/solo /api/hosted /api/demo"),
    (
        OWNER,
        """
        POST /api/owner/session /api/owner/promotions/{code}/session /api/owner/promotions/{code}/links
        GET /api/owner/promotions
        PUT,DELETE /api/owner/sharing
        """,
    ),
    (
        ANYONE,
        """
        GET / /r /{code} /tv /tv/{code} /solo /owner /rules /api/rules /static/{path} /favicon.ico /healthz
        GET /faces/{file} /openapi.json /pack.schema.json /schema /schema/openapi.json /schema/{path}
        GET @ @/key @/tv @/watch @/data/rundown/{number} @/portrait/{key} @/music/{key} ~ ~/view ~/commentary
        GET ^ ^/titles ^/records ^/heat ^/audience ^/calendar ^/wrestler/{who} ^/review/{season} ^/portrait/{key}
        GET ^/episode/{number} ^/episode/{number}/recap.md ^/episode/{number}/recap.html
        WS ^/changes
        WS @/tv/live @/watch/live ~/live
        POST ~/players ~/claims ~/session ~/session/preview ~/reactions
        """,
    ),
    ({"claimant"}, "GET @/waiting \n WS @/waiting/live"),
    (PLAYERS, "GET @/play \n WS @/play/live \n POST ~/bots/hold ~/bots/watch ~/bots/carry-on"),
    ({"creative", "player"}, "PUT,POST ~/wrestlers/{wrestler}/music"),
    ({"creative", "player"}, "POST,DELETE ~/wrestlers/{wrestler}/portrait \n GET @/data/wardrobe/{wrestler}"),
    (
        SEATED,
        """
        GET @/rules ~/rules @/board ~/board
        WS @/board/live
        GET @/data/offer/{action} @/data/move/{key} @/data/log
        GET @/book/{digest}/basics @/book/{digest}/moves/{key} @/book/{digest}/gimmicks/{key}
        GET @/print/sheet/{who} @/print/moves
        GET @/season/calendar @/season/review/{season} @/data/since/{who}
        GET @/season @/season/titles @/season/records @/season/heat @/season/audience @/season/wrestler/{who}
        GET @/season/episode/{number} @/season/episode/{number}/recap.md @/season/episode/{number}/recap.html
        GET ~/season/episodes ~/season/episodes/{number} ~/season/titles ~/season/records ~/season/wrestlers/{who}
        GET ~/season/heat ~/season/audience @/season/episode/{number}/results.png @/season/episode/{number}/card.png
        WS @/season/changes
        POST ~/session/wrestler ~/commands ~/surprise-me ~/links
        """,
    ),
    (
        RUNNERS,
        """
        GET @/seats @/content @/content/edit @/content/paste @/data/content
        GET @/discord
        WS @/discord/live
        PUT ~/discord ~/discord/kinds
        POST ~/discord/test
        DELETE ~/discord
        WS @/seats/live
        GET ~/content ~/content/vocabulary ~/content/draft ~/packs ~/packs/{pack_id} ~/export
        POST ~/content ~/content/preview ~/content/test-roll ~/content/simulate ~/packs ~/pack-preview ~/example-pack
        POST ~/ladder-match
        POST ~/content/paste
        GET @/season/episode/{number}/edit @/season/match/{match}/amend @/season/titles/{title}/reign
        PUT,DELETE ~/season/episodes/{number}/recap ~/season/titles/{title}/reigns/{key} ~/lock
        POST ~/season/titles/{title}/reigns ~/season/titles/{title}/reigns/{key}/restore ~/bots ~/bots/skip
        POST ~/season/matches/{match}/preview ~/admissions
        PUT,DELETE ~/season/public
        PUT ~/season/matches/{match} ~/address ~/bots/pace ~/sound
        POST,DELETE ~/claims/{claim_id}
        DELETE ~/season/lines/{line} ~/players/{player} ~/players/{player}/devices ~/promotion
        """,
    ),
    (
        CREATIVE,
        """
        GET @/creative @/desk @/booth/{name} @/data/booking/{action} @/data/angles/{plan_id}
        GET @/print/card @/transfer ~/roster
        WS @/creative/live @/desk/live
        POST ~/quick-start ~/booking-check ~/book-it ~/npws ~/roster ~/roster/preview @/transfer/preview
        """,
    ),
    (CREATIVE, "POST ~/session/creative"),
    (SEATED, "DELETE ~/links"),
    (ANYONE - CREATIVE, "POST ~/session/swap"),
    (ANYONE, "DELETE ~/session/second ~/session"),
)

_ACTIONS = (
    (
        CREATIVE,
        """
        add_idea add_npw add_to_segment adjust automate_creative call_off call_roll cancel change_terms close_clock
        correct_match creative_move declare disband dismiss drop_idea drop_plan drop_storyline early_reveal edit_plan
        edit_wrestler end_episode end_feud end_lasting end_segment enter finish give_control import_roster keep
        move_plan plan rebook recast_bot rehire release reveal ring_bell save_notes save_storyline save_team save_title
        settle_stakes settle_tie skip_plan start start_now stroke substitute use_idea waive
        announce drop_tournament hold list_show plan_next release_hold reopen_tie replace_entrant rule_tie
        save_tournament withdraw_announcement assign_night inherit_match
        angle cash_in drop_angle plan_angle refuse_cash_in send_back spring_angle void_contract
        air_post
        begin_story bring_back drop_story fill_slot induct play_scene set_ladder
        expect_absences undo_draft set_crowd end_timed uphold_claim deny_claim
        """,
    ),
    (
        RUNNERS,
        """
        mute rename_pack undo_content
        add_custom_move add_player amend_result assign_wrestler delete_content delete_pack edit_promotion edit_recap
        edit_settings go_to_step label_stats pause_bots remove_player save_content save_pack save_reign set_bot
        skip_segment start_episode strike
        """,
    ),
    (
        PLAYERS,
        """
        abandon_lucha advance ask_for_finish ask_heat carry_on choose_icon_move done_asking edit_profile last_week turn
        rsvp
        ask_cash_in quit_team
        decide intent retire
        reopen_questions take_back_answer take_over choose_want claim_advance
        """,
    ),
    (
        SEATED,
        """
        post edit_post mark_post delete_post
        accept arrive avoid bid book_result consent dice give_mic leave make_wrestler move mythic name_helper pass pick
        explain next_entrance put_over recount say set_appearance set_music set_portrait take_wrestler undo
        """,
    ),
)
ACTIONS = {name: who for who, names in _ACTIONS for name in names.split()}
