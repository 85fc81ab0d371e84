from playwright.sync_api import expect

NAME = 'Jake "The Kiln" O\'Dwyer <b>獣神'


def test_found_join_return_on_a_new_device_and_be_removed(server, laptop, phone):
    creative = laptop(server.url)
    creative.get_by_label("Promotion name").fill("Rust Belt Wrestling")
    creative.get_by_role("button", name="Found it").click()
    creative.wait_for_url("**/creative")
    code = creative.url.split("/")[-2]
    creative.goto(f"{server.url}/r/{code}/seats")
    assert creative.evaluate("isSecureContext") is False
    expect(creative.locator("#invitation")).to_contain_text(f"{server.url}/r/{code}")

    first = phone(server.url)
    first.get_by_label("Room code").fill(code.lower())
    first.get_by_role("button", name="Join", exact=True).click()
    first.get_by_label("Your name").fill(NAME)
    first.get_by_role("button", name="Take a seat").click()
    first.wait_for_url("**/play")
    expect(creative.locator("#people")).to_contain_text("connected")

    second = phone(f"{server.url}/{code}")
    second.get_by_role("button", name=NAME).click()
    expect(creative.locator("#claims")).to_contain_text(second.locator(".room-code").inner_text())
    creative.get_by_role("button", name="Let them in").click()
    second.wait_for_url("**/play")

    creative.get_by_text("Use another device").click()
    creative.get_by_role("button", name="Show a link to my seat").click()
    assert phone(creative.get_by_label("The link to your seat", exact=True).input_value()).url.endswith("/creative")

    creative.get_by_role("button", name=f"Remove {NAME}").click()
    creative.get_by_role("button", name="Remove from the promotion").click()
    for page in (first, second):
        expect(page.get_by_text("This device has no seat here now")).to_be_visible()
