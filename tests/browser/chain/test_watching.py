"""Replays, Expert's "Show me", and a friend's challenge."""

from playwright.sync_api import expect

from teabreak import Dice
from teabreak.games.chain import EXPERT, JOURNEY, Round, Shot
from teabreak.games.chain.rules.puzzle import Puzzle
from tests.drivers.accessibility import violations
from tests.drivers.chromium import wait_for_screen


def test_after_three_misses_expert_shows_a_shot_that_the_player_can_copy(open_pond):
    puzzle = Puzzle.of(EXPERT[0], 0)
    answer = puzzle.answer
    pond = open_pond("#/chain?mode=expert&level=1&seed=0")
    page = pond.page
    for miss in range(3):
        expect(page.locator("[data-action=show-me]")).to_have_count(0)
        if miss:
            pond.press("retry")  # A miss counts even if it is not watched to its end.
        pond.click(400, 250)
    pond.play_out()
    expect(pond.result).to_have_attribute("data-result", "lost")
    expect(page.locator("[data-action=new-layout]")).to_be_visible()

    pond.press("show-me")
    expect(page.locator(".banner")).to_contain_text("A shot that wins")
    assert violations(page) == []
    pond.wait(4)
    assert pond.stats("burst") != [0]
    pond.play_out()
    expect(pond.result).to_have_attribute("data-result", "lost")  # Watching wins nothing.
    assert pond.stats("burst") == [0]

    pond.press("menu")
    page.click("a[data-game=chain]")
    wait_for_screen(page, "chain")
    assert pond.is_bright_at(answer.x, answer.y)
    pond.wait(7)  # The answer's moment has passed, so the try begins again after it is shown.
    pond.press("more")
    pond.press("show-me")
    pond.wait(1)
    assert pond.is_bright_at(answer.x, answer.y)
    pond.press("stop")
    expect(page.locator(".veil")).to_have_count(0)
    assert all(pond.is_bright_at(ball.x, ball.y) for ball in puzzle.layout.balls)
    assert pond.is_bright_at(answer.x, answer.y)
    pond.wait((answer.tick + 0.5) / 30, 60)
    pond.click(answer.x, answer.y)
    pond.play_out()
    expect(pond.result).to_have_attribute("data-result", "won")
    assert pond.stats("score") == [Round.played(puzzle.layout, answer).score]

    pond.press("again")
    page.keyboard.press("Space")
    pond.press("retry")
    pond.play_out()
    assert pond.stats("level burst") == [2, 0]

    pond.open("#/chain?mode=expert&level=1&seed=2")
    pond.press("more")
    pond.press("new-layout")
    assert all(pond.is_bright_at(ball.x, ball.y) for ball in Puzzle.of(EXPERT[0], 3).layout.balls)


def test_a_shot_is_watched_again_with_its_links_and_a_friend_tries_to_beat_it(open_pond):
    layout = JOURNEY[4].deal(Dice(1))
    attempt = Round.played(layout, Shot(400, 250, 60))
    pond = open_pond("#/chain?level=5&seed=1")
    pond.wait(2)
    pond.click(400, 250)
    pond.play_out()

    pond.press("replay")
    pond.click(50, 50)  # A replay takes no shot.
    pond.wait(5)
    expect(pond.result).to_have_count(0)
    for blast in attempt.blasts[1:4]:  # A replay joins each burst to its cause.
        assert pond.is_bright_at((blast.x + blast.cause.x) / 2, (blast.y + blast.cause.y) / 2)
    pond.press("stop")
    assert pond.stats("score") == [880]

    pond.press("challenge")
    link = pond.page.input_value("[data-link]")
    friend = open_pond(link[link.index("#") :])
    expect(friend.page.locator(".banner")).to_contain_text("Your friend scored 880")
    friend.click(400, 250)
    friend.play_out()
    own_score = Round.played(layout, Shot(400, 250, 0)).score
    assert friend.stats("level score") == [5, own_score]
    expect(friend.result).to_contain_text("Your friend scored 880. You win!")

    friend.press("watch-friend")
    while friend.stats("score") < [880]:
        expect(friend.result).to_have_count(0)
        friend.wait(0.5)
    friend.wait(5)
    expect(friend.result).to_be_visible()
    assert friend.stats("score") == [own_score]
    expect(friend.page.locator(".banner")).to_contain_text("Your friend scored 880")

    friend.page.get_by_label("Leave the challenge").click()
    expect(friend.page.locator("[data-stat=level]")).to_have_attribute("data-value", "1")
