"""Clicking through a night whatever its dice, so that each step looks at the table to see what is wanted."""

from playwright.sync_api import expect

from kayfabe.engine.model.seats import CREATIVE
from tests.support.ringside import answered, catch_up

ANSWERS = ", ".join(
    f"[data-action={action}]:is(form, button[data-offer]:enabled)"
    for action in ("accept", "pick", "pass", "name_helper", "book_result", "early_reveal")
)


def look(room):
    return room.table().view(CREATIVE)


def next_step(page, action):
    return page.locator(f".next-step[data-action={action}]")


def tap(control):
    """Clicks on an up-to-date page, and waits for the answer, which may be a refusal."""
    with answered(catch_up(control.page)):
        control.click()


def _is_form(control):
    return control.evaluate("each => each.matches('form')")


def move(page, key):
    box = catch_up(page).locator(f"#moves [data-action=move][data-item={key}]")
    tap(box.locator(".roll-on").first if _is_form(box) else box)


def answer_prompts(room, page_of):
    """Takes every roll as it falls, and the first option of every pick. `page_of(None)` is Creative's page."""
    while (show := look(room).show).waiting.pressing and show.waiting.kind != "finisher":
        waiting = show.waiting
        page = page_of(next(iter(waiting.who), None))
        if waiting.kind == "owed":
            move(page, next(each.move for each in show.owed if each.who == waiting.who[0] and not each.lapses))
            continue
        answer = page.locator(f'[data-prompt="{waiting.kind} {waiting.prompt}"]').locator(ANSWERS).first
        tap(answer.locator("button").first if _is_form(answer) else answer)


def wrestle(room, page_of):
    """One exchange, if a player has control."""
    view = look(room)
    if (match := view.show.match) and not view.roster[match.control].npw:
        move(page_of(match.control), "wrestling")
        answer_prompts(room, page_of)


def finish_match(room, page_of):
    creative = page_of(None)
    if look(room).show.match:
        tap(creative.locator("#director [data-action=reveal]"))
    while (show := look(room).show).match:
        if show.waiting.kind == "finisher":
            move(page_of(show.waiting.who[0]), "finishing_move")
        else:
            tap(next_step(creative, "finish"))
        answer_prompts(room, page_of)


def hold(page, secret):
    """What a secret shows while it is held. It is masked before and after."""
    body = secret.locator(".secret-body")
    expect(body).to_be_hidden()
    secret.locator(".secret-hold").hover()
    page.mouse.down()
    expect(body).to_be_visible()
    text = body.inner_text()
    page.mouse.up()
    expect(body).to_be_hidden()
    return text
