"""A shot decides a round seconds before its chain ends, and the page may be gone by then."""

import pytest

from teabreak import Dice
from teabreak.engine.dailies import Dailies
from teabreak.engine.results import Results
from teabreak.games.chain import JOURNEY, Round
from teabreak.games.chain.listing import LISTING
from teabreak.games.chain.rules.night.night import Night
from tests.engine.devices import TODAY, Device, Tab


@pytest.mark.parametrize("seed", range(3))
def test_a_daily_night_counts_if_the_page_is_killed_during_its_last_chain(seed):
    device = Device()
    live = Tab(device, lambda _day: Night.deal(Dice(seed))).open(LISTING, daily=str(TODAY)).round
    while not live.game.is_over:
        if live.game.offers:
            live.play(live.game.offers[0])
        assert not Dailies(Tab(device).store, ["chain"]).result("chain", TODAY)
        assert live.play((0, 0))
        killed = Device(device.texts)
        assert not live.game.is_over
        live.advance(60)

    dailies = Dailies(Tab(killed).store, ["chain"])
    assert dailies.result("chain", TODAY).score == live.game.status.score
    assert dailies.streak(TODAY) == 1
    for each in (device, killed):
        later = Tab(each).open(LISTING, daily=str(TODAY))
        assert later.round.game.is_over
        assert [result.score for result in later.session.results] == [live.game.status.score]


def test_a_level_counts_if_the_page_is_hidden_during_its_chain():
    device = Device()
    live = Tab(device, lambda _seed: Round(JOURNEY[5].deal(Dice(1)))).open(LISTING).round
    live.play((400, 250))
    live.advance(0.1)
    live.pause()
    (result,) = Results(Tab(device).store, "chain")
    assert not live.game.is_over
    live.resume()
    live.advance(60)
    assert result.score == live.game.status.score > 0
    assert list(Results(Tab(device).store, "chain")) == [result]
