"""Creative's desk: the card, the stories, the roster, the titles and the promotion."""

from kayfabe.booking import storylines
from kayfabe.engine.actions.roster.signing import why_no_room
from kayfabe.engine.model.roster import Wrestler
from kayfabe.engine.show.episodes import AUDIENCE_A_HEAD
from kayfabe.rules.handbook import handbook
from kayfabe.web.desk.card import CARD, REMINDERS, by_item, office_view
from kayfabe.web.live.roles import CREATIVE_ONLY
from kayfabe.web.panels import Context, Inputs, Panel, Screen


def stories(context: Context) -> Inputs:
    view = office_view(context)
    return {
        "ranked": storylines.ranked(view),
        "left_out": storylines.left_out(view),
        "feuds": storylines.untold_feuds(view)[:4],
        "drop": by_item(context, "drop_storyline"),
        "roster": view.roster,
        "book": context.table.state.book,
    }


def on_deck(context: Context) -> Inputs:
    view = office_view(context)
    ideas = {who: [idea for idea in view.office.on_deck if idea.who == who] for who in view.roster}
    listed = [each for each in view.roster.values() if each.active and (ideas[each.id] or not each.npw)]
    return {
        "decks": [(each, ideas[each.id]) for each in sorted(listed, key=_players_first)],
        "kinds": handbook().on_deck,
        "use": by_item(context, "use_idea"),
        "drop": by_item(context, "drop_idea"),
    }


def _players_first(wrestler: Wrestler) -> tuple[bool, bool, str]:
    return wrestler.npw, wrestler.hidden, wrestler.name.casefold()


def roster(context: Context) -> Inputs:
    view, state = office_view(context), context.table.state
    everyone = sorted(view.roster.values(), key=_players_first)
    active = [each for each in everyone if each.active]
    groups = {
        "": active,
        "players": [each for each in active if not each.npw],
        "npws": [each for each in active if each.npw],
        "faces": [each for each in active if state.is_face(each.id)],
        "heels": [each for each in active if not state.is_face(each.id)],
        "gone": [each for each in everyone if not each.active],
    }
    group, sought = context.params.get("show", ""), context.params.get("find", "")

    def matches(each: Wrestler) -> bool:
        player, gimmick = view.show.players.get(each.player or ""), state.book.gimmicks.get(each.gimmick)
        words = (each.name, player.name if player else "", gimmick.name if gimmick else "")
        return sought.strip().casefold() in " ".join(words).casefold()

    return {
        "listed": list(filter(matches, groups.get(group, active))),
        "counts": {key: len(members) for key, members in groups.items()},
        "group": group if group in groups else "",
        "sought": sought,
        "full": why_no_room(state),
        "players": view.show.players,
        "titles": view.show.titles,
        "notes": view.office.notes,
        "rehire": by_item(context, "rehire"),
        "most": view.show.promotion.settings.audience_cap,
        "book": state.book,
    }


def honours(context: Context) -> Inputs:
    show = context.show
    return {
        "titles": show.titles,
        "teams": show.teams,
        "disband": by_item(context, "disband"),
        "wrestlers": office_view(context).roster,
        "book": context.table.state.book,
    }


def promotion(context: Context) -> Inputs:
    show = context.show
    players = [each for each in show.wrestlers.values() if each.active and not each.npw]
    counted = [each for each in players if each.played] or players
    return {
        "promotion": show.promotion,
        "heads": len(counted),
        "audience": sum(each.audience for each in counted),
        "a_head": AUDIENCE_A_HEAD,
        "meanings": {entry.name: entry.text for entry in (*handbook().tags, *handbook().troubles)},
        "settings": by_item(context, "edit_settings")[""],
        "book": context.table.state.book,
    }


SCREEN = Screen(
    "desk",
    "desk/page.html",
    (
        CARD,
        REMINDERS,
        Panel("stories", "desk/stories.html", stories),
        Panel("on_deck", "desk/on_deck.html", on_deck),
        Panel("roster", "desk/roster.html", roster),
        Panel("honours", "desk/honours.html", honours),
        Panel("promotion", "desk/promotion.html", promotion),
    ),
    roles=CREATIVE_ONLY,
)
