from dataclasses import replace
from typing import get_args

import pytest

from bot.store import codec
from bot.store.cache import Cache, Contents, WarbandRow
from bot.store.warbands import StoredCampaign, Warbands, columns
from rules.campaign import Trait
from rules.skirmish.captivity import Advantage, Information
from rules.skirmish.soldier import Fate
from rules.troops.rally import RememberedHero
from rules.troops.talent import Talent
from tests.rules.playing import ANNA, BEN, Game, soldier

IMPOSTOR = '"battle":{"heroes":[{"fate":"captive"'


@pytest.fixture
def game():
    """A warband for each trait, named after it, and one that only spells some out."""
    game = Game().muster(IMPOSTOR, ANNA, soldier("battle"))
    game.muster("Decisions", ANNA, soldier(gear=("sword",)), soldier("Vico"))
    game.fell("Bruno", 1, 4)
    game.end("Decisions")
    game.muster("Battle", ANNA).start("Battle")
    game.muster("Captives", ANNA, soldier("Ugo", fate=Fate.CAPTIVE))
    game.muster("Heroes", ANNA, heroes=(RememberedHero("Alrik", Talent.WARFARE, (9, 9, 9), 5, 1),))
    game.muster("Holdings", ANNA, holdings=("Ferry",))
    game.muster("Secrets", ANNA, hidden=True)
    game.muster("Commanders", ANNA, commanders=(BEN,))
    told = Information(captor="Battle", advantage=Advantage.SCENARIO)
    return game.muster("Betrayed", ANNA, betrayed=(told,))


@pytest.fixture
def stored(game):
    rows = {n: WarbandRow(n, **columns(band)) for n, band in game.campaign.warbands.items()}
    return StoredCampaign(1, game.campaign.settings, Warbands(Contents(warbands=rows), Cache()))


@pytest.fixture
def parsed(monkeypatch):
    """The names of the warbands that have been parsed."""
    names, load = [], codec.load_warband

    def noting(document):
        band = load(document)
        names.append(band.name)
        return band

    monkeypatch.setattr(codec, "load_warband", noting)
    return names


@pytest.mark.parametrize("trait", get_args(Trait))
def test_only_the_warbands_that_have_a_trait_are_parsed(game, stored, parsed, trait):
    assert stored.having(trait) == game.campaign.having(trait) == [game[trait.title()]]
    assert parsed == [trait.title()]


def test_only_the_warband_of_that_name_is_parsed(game, stored, parsed):
    assert stored.named("BATTLE") == game["Battle"]
    assert stored.named("Bruno") is None
    assert parsed == ["Battle"]


def test_what_has_changed_since_it_was_stored_counts(game, stored):
    fighting, heroes = game["Battle"], game["Heroes"].heroes
    changed = replace(fighting, name="Peace", battle=None, heroes=heroes)
    stored.warbands[fighting.id] = changed
    del stored.warbands[game.id("Heroes")]
    assert (stored.named("Battle"), stored.named("Peace")) == (None, changed)
    assert (stored.having("battle"), stored.having("heroes")) == ([], [changed])


def test_only_the_warbands_that_a_player_may_lead_are_parsed(game, stored, parsed):
    assert stored.led_by(BEN) == game.campaign.led_by(BEN) == [game["Commanders"]]
    assert parsed == ["Commanders"]
