"""`/check`. Like `/roll` it changes nothing and enters no journal, so a private one stays so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.cogs.heroes import sheets
from bot.core import drafts, options
from bot.core.call import Call
from bot.core.change import locking
from bot.core.lookup import MOST_SUGGESTIONS
from bot.core.view import campaign_here, viewing
from bot.store import codec
from bot.store.drafts import KEPT_FOR, Drafts
from bot.text import talents
from bot.text.glossary import excerpt, fold
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Entry
from rules.play.heroes import MOST_HEROES, TooManyHeroes, of_player
from rules.script import Script
from rules.troops import talent
from rules.troops.hero import Attempt, Attribute, Hero, Summons


class NobodyHasTalent(Refusal):
    talent: str
    near: tuple[str, ...]


class AlreadyChecked(Refusal):
    hero: str


@dataclass(frozen=True, slots=True)
class Called:
    campaign: Campaign
    draft: int
    summons: Summons


async def check(
    call: Call, word: str, name: str | None, modifier: int | None, rolled: str | None
) -> tuple[Campaign, Attempt, Entry]:
    """With an entry that no journal keeps, for its dice."""
    async with viewing(call) as view:
        hero = sheets.find(view.campaign, call.player, name)
        sheets.require_own(view, hero)
    script, harder = (
        call.script(rolled),
        talent.harder(options.modifier(modifier), hero.sheet.edition),
    )
    attempt = hero.attempt(script, talents.find(hero, word), harder)
    entry = Entry(0, call.now, call.player, (), tuple(script.thrown), tuple(script.table))
    return view.campaign, attempt, entry


async def summon(call: Call, word: str, modifier: int | None, *, secret: bool) -> Called:
    """The modifier is typed in the campaign's edition, and means the same for every hero."""
    async with viewing(call) as view:
        view.require_gm()
    campaign = view.campaign
    harder = talent.harder(options.modifier(modifier), campaign.settings.edition)
    summons = Summons(_called_for(campaign, word), harder, secret)
    return Called(campaign, await drafts.keep(call, campaign.id, summons), summons)


async def answer(call: Call, campaign_id: int, number: int) -> Called:
    async with locking(call, campaign_id) as view:
        summons = await _summons(view.stored.drafts, number)
        hero = sheets.find(view.campaign, call.player, None)
        if summons.answered_by(hero):
            raise AlreadyChecked(hero.name)
        if len(summons.attempts) >= MOST_HEROES:
            raise TooManyHeroes(MOST_HEROES)
        used = talents.find(hero, summons.talent)
        attempt = hero.attempt(Script(call.dice), used, summons.harder)
        summons = replace(summons, attempts=(*summons.attempts, attempt))
        await view.stored.drafts.rewrite(number, codec.dump(summons))
    return Called(view.campaign, number, summons)


async def results(call: Call, campaign_id: int, number: int) -> Called:
    async with viewing(call, campaign_id) as view:
        view.require_gm()
        return Called(view.campaign, number, await _summons(view.stored.drafts, number))


async def suggest(call: Call, text: str) -> dict[str, str]:
    """What the player's heroes can roll. A GM, who may call for anything, gets everything."""
    campaign = await campaign_here(call)
    t, own = call.private(campaign).plain, of_player(campaign, call.player)
    names = [*map(str, Attribute), *_talents_of(own)]
    if call.is_gm(campaign) or not own:
        names += _known_in(campaign)
    labels = {talents.label(t, name): name for name in reversed(talents.matching(text, names))}
    return {name: label for label, name in list(reversed(labels.items()))[:MOST_SUGGESTIONS]}


async def _summons(stored: Drafts, number: int) -> Summons:
    if draft := await stored.get(number):
        return codec.load(Summons, draft.payload)
    raise drafts.DraftExpired(KEPT_FOR.days)


def _called_for(campaign: Campaign, word: str) -> str:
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


def _known_in(campaign: Campaign) -> list[str]:
    usual = (talents.standard(key, campaign.settings.edition) for key in talents.STANDARD)
    names = (*(each.name for each in usual if each), *_talents_of(campaign.all(Hero)))
    return list(dict.fromkeys(names))


def _talents_of(party: Sequence[Hero]) -> list[str]:
    return [each.name for hero in party for each in hero.sheet.talents]
