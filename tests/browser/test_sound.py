import io
import math
import wave
from array import array

from playwright.sync_api import expect

from tests.support.ringside import Night, assert_well_made, live
from tests.support.show import BRICK, LUNA
from tests.support.tv_scenes import reach

MEASURE = """async () => {
  const { NAMES, soundOf, limiter } = await import("/static/bundle/sound.js");
  const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  const measures = {};
  for (const name of NAMES) {
    const buffer = await soundOf(name);
    const [samples, span, levels] = [buffer.getChannelData(0), buffer.sampleRate / 10, []];
    for (let at = 0; at + span <= samples.length; at += span)
      levels.push(Math.sqrt(samples.subarray(at, at + span).reduce((sum, each) => sum + each * each, 0) / span));
    measures[name] = { seconds: buffer.duration, peak: peak(samples), levels };
  }
  const room = new OfflineAudioContext(1, 96000, 32000);
  const input = limiter(room, room.destination);
  for (const name of ["rock", "roar", "boo", "final_bell", "title_change", "slam", "three", "awesome"]) {
    const source = new AudioBufferSourceNode(room, { buffer: await soundOf(name) });
    source.connect(input);
    source.start(0.2);
  }
  return [measures, peak((await room.startRendering()).getChannelData(0))];
}"""

CUES = """async (events) => {
  const { cuesOf } = await import("/static/bundle/sound.js");
  const show = { people: { good: { side: "face" }, bad: { side: "heel" } } };
  return events.map(([event, ms]) => cuesOf(event, show, ms));
}"""

LISTEN = """() => {
  window.heard = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.context instanceof AudioContext) heard.push(this.buffer.duration);
    start.apply(this, args);
  };
}"""


def song(seconds):
    with wave.open(file := io.BytesIO(), "wb") as out:
        out.setparams((1, 2, 8000, 0, "NONE", ""))
        out.writeframes(array("h", (int(math.sin(at / 3) * (at % 20_000)) for at in range(seconds * 8000))))
    return {"name": "song.wav", "mimeType": "audio/wav", "buffer": file.getvalue()}


def test_every_sound_is_audible_ends_and_never_clips(server, laptop):
    page = laptop(f"{server.url}/tv")
    measures, all_at_once = page.evaluate(MEASURE)
    assert all_at_once < 1
    themes = [name for name, each in measures.items() if each["seconds"] > 12]
    assert len(themes) == 8
    for name, each in measures.items():
        levels = each["levels"]
        assert 0.1 < each["peak"] < 0.9, name
        assert 0.04 < max(levels) < 0.45, name
        assert 0.5 < each["seconds"] < 20, name
        assert levels[-1] < max(levels) / 15, f"{name} is cut off, or drones"
        if name in themes:
            assert min(levels[:3]) > 0.02, f"{name} must start at once"
            assert 0.08 < math.sqrt(sum(level**2 for level in levels) / len(levels)) < 0.18, name

    def cues(*events):
        return page.evaluate(CUES, events)

    for swerve, ms in ((False, 3600), (True, 3600), (False, 0)):
        good, bad = cues(*([{"event": "reveal", "winner": who, "swerve": swerve}, ms] for who in ("good", "bad")))
        assert good == bad
    fall = {"event": "fall", "method": "pinfall", "last": True}
    near, good, bad = cues(
        [{"event": "escape", "kind": "kick_out", "who": "bad"}, 2900],
        [fall | {"winner": "good"}, 5000],
        [fall | {"winner": "bad"}, 5000],
    )
    assert near[:2] == good[:2] == bad[:2] == [["one"], ["two", 0.65]]
    assert all(delay >= 1.2 for _, delay, *_ in near[2:] + good[2:] + bad[2:])
    assert (good[-1][0], bad[-1][0]) == ("roar", "boo")


def test_a_player_picks_a_theme_then_cuts_a_clip(server, phone):
    (night := Night(on_air=False)).open(server)
    page = night.page(phone, who := night.ids[0])
    assert "sound.js" not in page.evaluate("performance.getEntriesByType('resource').map((each) => each.name).join()")
    page.get_by_role("tab", name="Sheet").click()
    page.locator("#career").get_by_role("button", name="Entrance music").click()
    page.get_by_role("button", name="Sequins Funk").click()
    expect(page.get_by_role("button", name="Sequins Funk")).to_have_attribute("aria-pressed", "true")
    chooser = page.get_by_label("Use my own music")
    chooser.set_input_files({"name": "song.mp3", "mimeType": "audio/mpeg", "buffer": b"not music"})
    expect(page.get_by_role("alert").filter(has_text="can't play that file")).to_be_visible()
    chooser.set_input_files(song(40))
    page.get_by_role("slider").fill("20")
    expect(page.get_by_text("Starts at 0:20, ends at 0:40")).to_be_visible()
    assert_well_made(page)
    page.get_by_role("button", name="Use this part").click()
    expect(page.get_by_text("Plays in place of a theme")).to_be_visible()
    sheet = night.room.table().state.wrestlers[who]
    with wave.open(io.BytesIO(night.room.spectator.get(f"music/{sheet.clip}").content)) as stored:
        assert (sheet.theme, round(stored.getnframes() / stored.getframerate())) == ("funk", 20)


def test_the_tv_fetches_music_only_at_its_entrance_and_a_laptop_can_be_the_speaker(server, device, laptop):
    room = server.seed(reach("first_entrance").entries)
    url = f"/api/rooms/{room.code}/wrestlers/{BRICK}/music"
    assert server.http.post(url, files={"file": song(11)["buffer"]}, headers=room.creative.headers).is_success
    tv, fetched = device(1280, 720), []
    tv.on("request", lambda request: "/music/" in request.url and fetched.append(request.url))
    tv.goto(room.url("tv"))
    live(tv).evaluate(LISTEN)
    tv.get_by_role("button", name="Tap for sound").click()
    expect(tv.locator("#tv-sound")).to_have_text("Sound off")
    assert (fetched, tv.evaluate("heard")) == ([], [])
    room.creative.do("next_entrance", LUNA)
    tv.wait_for_function("() => heard.some((seconds) => Math.round(seconds) === 11)")
    assert len(fetched) == 1

    booth = live(laptop(room.creative.link))
    booth.evaluate(LISTEN)
    booth.get_by_role("button", name="The room's sound").click()
    booth.get_by_role("slider").fill("50")
    expect(booth.get_by_text("Volume: 50%")).to_be_visible()
    (here := booth.get_by_role("button", name="Play it on this device")).click()
    expect(here).to_have_attribute("aria-pressed", "true")
    room.creative.do("ring_bell", control=BRICK)
    for page in (tv, booth):
        page.wait_for_function("() => heard.some((seconds) => seconds.toFixed(2) === '2.88')")  # The opening bell.
