"""Suggesting the rulebook's words, lists of troops and heroes, while an option is typed."""

from collections.abc import Sequence
from contextlib import suppress

from bot.core import heroes, lookup
from bot.core.call import Call
from bot.core.view import campaign_here, viewing
from bot.store.directory import Sort
from bot.text import figures, talents
from bot.text.book_words import Term
from bot.text.card import MOST_OPTIONS
from rules import typed
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.play import muster
from rules.play.heroes import of_player
from rules.warband import Warband


async def words(call: Call, text: str, term: Term) -> dict[str, str]:
    """Suggests the rulebook's words of one sort, such as its events, as labels by key."""
    campaign = await campaign_here(call)
    t, book = call.private(campaign).plain, campaign.rulebook
    keys = term.glossary(book).ranked(text) if text.strip() else term.keys(book)
    return {key: term.label(t, book, key) for key in keys[:MOST_OPTIONS]}


async def roles(call: Call, text: str, named: str) -> dict[str, str]:
    """Suggests the roles that a warband may hire, with the faction of each while it has none."""
    campaign, band = await _warband(call, named)
    t, book = call.private(campaign).plain, campaign.rulebook
    open_to = {role.key for role in (muster.may_hire(book, band) if band else book.roles.values())}
    keys = Term.ROLE.glossary(book).ranked(text) if text.strip() else list(book.roles)
    # A faction's name finds its roles.
    sought = typed.key(text)
    keys.sort(
        key=lambda key: not (sought and typed.key(book.roles[key].faction).startswith(sought))
    )
    chosen = band is not None and muster.faction_of(book, band)
    return {
        key: figures.dotted(
            Term.ROLE.label(t, book, key), None if chosen else book.roles[key].faction
        )[: lookup.LONGEST_LABEL]
        for key in [key for key in keys if key in open_to][:MOST_OPTIONS]
    }


async def group_names(call: Call, text: str, named: str) -> dict[str, str]:
    _, band = await _warband(call, named)
    names = (soldier.group for soldier in (band.soldiers if band else ()) if soldier.serving)
    fitting = dict.fromkeys(name for name in names if name and typed.key(text) in typed.key(name))
    return {name: name for name in list(fitting)[:MOST_OPTIONS]}


async def listed(call: Call, text: str, sorts: Sequence[Sort]) -> dict[str, str]:
    """Suggests names of these sorts. After a comma, it completes the last name of the list."""
    whole = await lookup.suggest(call, text, sorts)
    head, comma, last = text.rpartition(",")
    if not comma or any(typed.key(text) in typed.key(label) for label in whole.values()):
        return whole
    named = {typed.key(name) for name in typed.items(head)}
    labels = (await lookup.suggest(call, last, sorts)).values()
    fresh = (each for each in labels if named.isdisjoint(map(typed.key, (each, _bare(each)))))
    lists = (f"{typed.clean(head)}, {label}" for label in fresh)
    return {each: each for each in lists if len(each) <= lookup.LONGEST_LABEL}


async def hero_names(call: Call, text: str) -> dict[str, str]:
    """Suggests heroes, the player's own first."""
    campaign = await campaign_here(call)
    own = (hero.name for hero in of_player(campaign, call.player))
    fitting = talents.matching(text, (*own, *heroes.names(campaign)))
    return {name: name for name in fitting[:MOST_OPTIONS]}


async def _warband(call: Call, named: str) -> tuple[Campaign, Warband | None]:
    """Returns the warband that another option names, or else the only one that the caller leads."""
    if call.guild_id is None:
        return Campaign(), None
    async with viewing(call) as view:
        with suppress(Refusal):
            own = [] if named else view.campaign.led_by(call.player)
            return view.campaign, view.seen(
                own[0].id if len(own) == 1 else view.find(named).warband
            )
        return view.campaign, None


def _bare(label: str) -> str:
    """Returns a label without the warband in brackets."""
    return label.rpartition(" (")[0]
