"""A round of each game. Each step returns a few words on how it went."""

import time
from typing import Any

from selenium import webdriver

from buildkit.audio import codec
from buildkit.places import ASSETS
from teabreak.games.same.rules.limits import MOST_MOVES
from tools.other_browsers.player import PATIENCE_SECONDS, Player

SONG_SECONDS = 8


def play_same(player: Player) -> str:
    player.open("#/same", "same")
    player.find("[data-action=hint]").click()
    player.find(".hinted")
    time.sleep(0.5)
    player.photograph("same-hint")
    player.find('[data-col="0"][data-row="0"]').click()
    for _move in range(MOST_MOVES):
        if player.all("[data-result]"):
            break
        player.actions().send_keys("g", webdriver.Keys.ENTER).perform()
    return player.result()


def review_same(player: Player) -> str:
    time.sleep(1)  # A result ignores the first moment's clicks.
    player.press("review")
    return f"the worst move cost {player.find('[data-mistake]').get_attribute('data-cost')}"


def play_chain(player: Player) -> str:
    player.open("#/chain?level=12&seed=1", "chain")
    player.find("[data-field]").click()
    time.sleep(4)
    player.photograph("chain-playing")
    return player.result()


def play_night(player: Player) -> str:
    """One good shot and a pick, and then shots into a corner until the Night is lost."""
    player.open("#/chain?mode=night&seed=235", "chain")
    picks = 0
    deadline = time.monotonic() + 2 * PATIENCE_SECONDS
    while not player.all("[data-result]") and time.monotonic() < deadline:
        time.sleep(1)
        if offers := player.all("[data-choice]"):
            time.sleep(1)
            player.photograph("night-offers")
            offers[0].click()
            picks += 1
        else:
            field = player.find("[data-field]")
            corner = (4 - field.size[side] // 2 if picks else 0 for side in ("width", "height"))
            player.actions().move_to_element_with_offset(field, *corner).click().perform()
    return f"{player.result()}, picks {picks}"


def study_pairs(player: Player) -> list[Any]:
    """The cards, pair by pair, once they have turned down."""
    player.find("[data-card][data-state=up] img")
    cards = player.all("[data-card]")
    faces = player.driver.execute_script(
        "return [...document.querySelectorAll('[data-card] img')].map((face) => face.src)"
    )
    time.sleep(1.5)
    player.photograph("pairs-preview")
    player.find("[data-card][data-state=down]")
    time.sleep(1)
    return [cards[number] for number in sorted(range(len(cards)), key=faces.__getitem__)]


def play_pairs(player: Player) -> str:
    player.open("#/pairs", "pairs")
    for card in study_pairs(player):
        card.click()
    player.find("[data-result]")
    time.sleep(1.5)  # for the cards to come back
    return player.result()


def add_song(player: Player) -> str:
    player.open("#/leaves/songs", "songs")
    song = player.folder / "song.mp3"
    whole = (ASSETS / "songs" / "maple-leaf.mp3").read_bytes()
    song.write_bytes(whole[: SONG_SECONDS * codec.MP3_BITS_A_SECOND // 8])
    player.find("input[type=file]").send_keys(str(song))
    player.find("[data-song]")
    return "added"


def play_leaves(player: Player) -> str:
    player.open("#/leaves/songs", "songs")
    song = player.find("[data-song]").get_attribute("data-song")
    return "; ".join(f"{mode} {_play_song(player, song, mode)}" for mode in ("rhythm", "free"))


def _play_song(player: Player, song: str, mode: str) -> str:
    player.open("#/", "menu")
    player.open(f"#/leaves?song={song}&mode={mode}", "leaves")
    player.find("[data-action=start]").click()
    field = player.find("[data-field]")
    started = time.monotonic()
    for sweep in range(1000):
        if player.all("[data-result]") or time.monotonic() - started > PATIENCE_SECONDS:
            break
        across = field.size["width"] // 3 * (-1) ** sweep
        player.actions().move_to_element_with_offset(field, across, 0).perform()
        if sweep == 30:
            player.photograph(f"leaves-{mode}")
    return player.result()


def play_kit_games(player: Player) -> str:
    """One example with a grid, and one with a canvas."""
    player.open("#/minesweeper?seed=1", "minesweeper")
    for place in range(len(player.all("[data-cell]"))):
        player.all("[data-cell]")[place].click()  # A move may replace the other cells.
        if player.all("[data-result]"):
            break
    mines = player.result()
    player.open("#/snake?seed=1", "snake")
    for start in player.all("[data-action=start]"):
        start.click()
    player.actions().send_keys(webdriver.Keys.ARROW_UP).perform()
    return f"Minesweeper {mines}; Snake {player.result()}"
