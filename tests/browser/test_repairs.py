from playwright.sync_api import expect

from tests.support.faults import tamper
from tests.transfer.samples import played_promotion


def test_creative_hears_what_a_repair_lost_and_can_still_move_the_promotion(server, phone):
    entries, blobs = played_promotion(episodes=1)
    room = server.seed(entries, blobs=blobs)
    tamper(server.folder.open(room.code).path, "UPDATE entries SET entry = x'00' WHERE seq = 4")
    page, said = phone(room.creative.link), "One action was lost before the first Episode."
    expect(page.get_by_text(said)).to_be_visible(timeout=30_000)
    page.goto(room.url("transfer"))
    expect(page.locator("#backups")).to_contain_text(said)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download it all").click()
    page.get_by_text("Import a promotion").click()
    page.get_by_label("Exported promotion").set_input_files(download.value.path())
    page.get_by_role("button", name="Import it").click()
    page.wait_for_url(lambda url: room.code not in url)
    with server.folder.open(page.url.split("/")[4]) as journal:
        assert journal.table().state == room.table().state
