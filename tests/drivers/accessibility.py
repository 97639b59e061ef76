"""Check a page with axe-core."""

from playwright.sync_api import Page

from buildkit.places import NODE_MODULES

_RUN = """async () => {
  // Colours are measured, so let whatever is fading in arrive.
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


def violations(page: Page) -> list[str]:
    """What axe-core objects to as the page stands, in both themes. Its clock must be running."""
    if not page.evaluate("'axe' in window"):
        page.evaluate((NODE_MODULES / "axe-core" / "axe.min.js").read_text(encoding="utf-8"))
    found = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {violation}" for violation in page.evaluate(_RUN)]
    return found
