"""The talents that `/check` can roll, and a GM's call for a check by every hero."""

from collections.abc import Sequence

from bot.core import drafts
from bot.core.call import Call
from bot.core.view import campaign_here
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Drafts
from bot.text import talents
from bot.text.card import MOST_OPTIONS
from bot.text.glossary import excerpt, fold
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.play.heroes import of_player
from rules.troops.hero import Attribute, Hero, Summons


class NobodyHasTalent(Refusal):
    talent: str
    near: tuple[str, ...]


async def suggest(call: Call, text: str) -> dict[str, str]:
    """Suggests what the player's heroes can roll, and everything to a GM or a player with none."""
    campaign = await campaign_here(call)
    t, own = call.private(campaign).plain, of_player(campaign, call.player)
    names = [*map(str, Attribute), *_talents_of(own)]
    if call.is_gm(campaign) or not own:
        names += _known_in(campaign)
    labels = {talents.label(t, name): name for name in reversed(talents.matching(text, names))}
    return {name: label for label, name in list(reversed(labels.items()))[:MOST_OPTIONS]}


def called_for(campaign: Campaign, word: str) -> str:
    """Returns the name of the attribute or talent that a GM's word means."""
    if attribute := talents.ATTRIBUTES.get(word):
        return attribute.value
    if key := talents.TALENTS.get(word):
        return talents.STANDARD[key].names[campaign.settings.edition]
    if fold(word) in talents.COMBAT:
        raise talents.CombatTalent(excerpt(word))
    names = _known_in(campaign)
    fitting = [n for n in names if fold(n) == fold(word)] or talents.partly_named(word, names)
    if len(fitting) != 1:
        raise NobodyHasTalent(excerpt(word), talents.near(word, names))
    return fitting[0]


async def load_summons(stored: Drafts, number: int) -> Summons:
    """Loads a GM's call from its draft, which any player may open."""
    if draft := await stored.get(number):
        return codec.load(Summons, draft.payload)
    raise drafts.DraftExpired(KEPT_FOR.days)


def _known_in(campaign: Campaign) -> list[str]:
    """Returns the names of the edition's standard talents, and of all that a hero has."""
    usual = (talents.standard(key, campaign.settings.edition) for key in talents.STANDARD)
    names = (*(each.name for each in usual if each), *_talents_of(campaign.all(Hero)))
    return list(dict.fromkeys(names))


def _talents_of(party: Sequence[Hero]) -> list[str]:
    return [each.name for hero in party for each in hero.sheet.talents]
