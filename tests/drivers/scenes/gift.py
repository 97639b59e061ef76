"""Making a gift by touch, and hearing what the page plays."""

from collections.abc import Sequence

from playwright.sync_api import FilePayload, Page, expect

# Defines ``loudest()``: the strongest pitch, in hertz, and the peak of all that goes to the
# speakers at that moment. Run it before the page's first sound.
LISTEN = """{
  const connect = AudioNode.prototype.connect;
  let analyser;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      analyser ??= new AnalyserNode(this.context, { fftSize: 8192, smoothingTimeConstant: 0 });
      connect.call(this, analyser);
    }
    return connect.call(this, target, ...rest);
  };
  window.loudest = () => {
    if (!analyser) return { hertz: 0, peak: 0 };
    const levels = new Float32Array(4096), samples = new Float32Array(8192);
    analyser.getFloatFrequencyData(levels);
    analyser.getFloatTimeDomainData(samples);
    const hertz = (levels.indexOf(Math.max(...levels)) * analyser.context.sampleRate) / 8192;
    return { hertz, peak: Math.max(...samples) };
  };
}"""


def tap(page: Page, action: str) -> None:
    page.locator(f"[data-action={action}]:visible").first.tap()


def add_photos(page: Page, photos: Sequence[bytes]) -> None:
    """From the menu."""
    tap(page, "make-gift")
    files = [FilePayload(name="photo.jpg", mimeType="", buffer=photo) for photo in photos]
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Add photos").tap()
    chooser.value.set_files(files)
    expect(page.locator("[data-photo]")).to_have_count(len(photos))


def name_photos(page: Page, names: Sequence[str]) -> None:
    """Go on from the photos to the gift, and type the names as on a phone's keyboard."""
    tap(page, "gift")
    page.locator("[data-name]").first.tap()
    for name in names:
        page.keyboard.insert_text(name)
        page.keyboard.press("Enter")


def record_voice(page: Page, number: int, seconds: float) -> None:
    row = page.locator(".naming").nth(number)
    row.locator("[data-action=record]").tap()
    row.locator("[data-recording]").wait_for()
    page.wait_for_timeout(seconds * 1000)
    row.locator("[data-action=record]").tap()
    row.locator("[data-action=hear]").wait_for()


def word_gift(page: Page, title: str, message: str, style: str) -> None:
    page.get_by_label("Title").fill(title)
    page.get_by_label("Message").fill(message)
    page.get_by_label(style).tap()
