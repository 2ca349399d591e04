"""Arranges an entry's facts on a card: the outcome first, then the rest, with no repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from bot.locales.text import Text
from bot.text import morale, skirmish
from bot.text.card import FactText
from bot.text.facts import fact_text
from rules.facts import Fact, Who
from rules.journal import Entry, Undone
from rules.play import deployment
from rules.play.aftermath import BattleEnded, GeneralTurn, TroopCounted, TurnPassed, Withdrew
from rules.play.casualties import Fell, Injured
from rules.play.consent import ProposalDropped
from rules.play.corrections import Corrected
from rules.play.decisions import Decided
from rules.play.deployment import BattleOpened, BattleStarted, Deployed
from rules.play.disputes import ResultUpheld
from rules.play.duplicate_reports import LinesAdded
from rules.play.experience import Advanced, GainedExperience
from rules.play.fights import Wounded
from rules.play.league import RoundClosed, SeasonEnded
from rules.play.market import Awarded, Bought, GiftDeclined, Sold
from rules.play.morale import MoraleTested
from rules.play.moves import Moved
from rules.play.muster import WarbandRaised
from rules.play.results import ResultAmended, ResultNamed
from rules.play.routing import Routed
from rules.play.tables import Drew
from rules.play.treasury import RarityRolled
from rules.play.turns import END, LineSkipped, PlayedByPost, StoryTold, TurnEnded
from rules.record import Ending
from rules.skirmish import rout

# Which heading titles the card when there are several. Any other counts as 1, and one of
# weight 0 is left out unless it is the title.
WEIGHT: dict[type[Fact], int] = {
    Fell: 0,
    WarbandRaised: 0,
    Routed: 2,
    ProposalDropped: 2,
    ResultNamed: 2,
    ResultAmended: 2,
    Bought: 2,
    GiftDeclined: 2,
    BattleStarted: 3,
    TurnEnded: 3,
    GeneralTurn: 3,
    Awarded: 3,
    RoundClosed: 3,
    SeasonEnded: 4,
    BattleEnded: 4,
    LinesAdded: 4,
}

# A warband's facts of one section stand together, in this order.
SECTIONS: tuple[tuple[type[Fact], ...], ...] = (
    (
        Deployed,
        deployment.CarriedOn,
        deployment.SatOut,
        deployment.SatOutUnpaid,
        deployment.OldWoundTried,
        deployment.TacticsTried,
        deployment.SkillRecalled,
    ),
    (GainedExperience, Advanced),
)


def arrange(t: Text, entry: Entry) -> tuple[FactText, list[Sequence[str]]]:
    """Returns the card's headline, and its lines in groups that paging must not split."""
    told = _in_sections(entry.facts)
    title, lead = _headline(t, told)
    deployed = [fact for fact in told if isinstance(fact, Deployed)]
    is_army = any(fact.troops and not fact.soldiers for fact in deployed)
    by_post = any(isinstance(fact, PlayedByPost) for fact in told)
    if isinstance(title, BattleStarted) and is_army and not by_post:
        lead = replace(lead, next_step=t("army-next"))
    if isinstance(title, BattleEnded):
        told = _without_preamble(told, told.index(title))
    rest = [fact for fact in told if fact is not title and not isinstance(fact, BattleOpened)]
    if title and (not entry.as_gm or isinstance(title, ResultAmended | ResultUpheld)):
        rest = [fact for fact in rest if not _is_implied(fact)]
    opened = [["", *fact_text(fact, t).lines] for fact in told if isinstance(fact, BattleOpened)]
    alone = isinstance(title, BattleEnded) and title.against is None
    rest, quiet = _without_quiet_turns(rest)
    turns = [["", t("quiet-turns", warbands=quiet)]] if quiet else []
    return lead, [lead.lines, *_secondary_groups(t, rest, alone=alone), *turns, *opened]


def _in_sections(told: Sequence[Fact]) -> list[Fact]:
    starts: dict[tuple[int, object], int] = {}
    places: list[tuple[int, int]] = []
    for number, fact in enumerate(told):
        if section := next((each for each in SECTIONS if type(fact) in each), None):
            start = starts.setdefault((fact.who.warband, section), number)
            places.append((start, section.index(type(fact))))
        else:
            places.append((number, 0))
    return [told[number] for number in sorted(range(len(told)), key=places.__getitem__)]


def _headline(t: Text, told: Sequence[Fact]) -> tuple[Fact | None, FactText]:
    """Returns the fact that titles the card, and its text. A title for several has no fact."""
    if told and isinstance(told[0], Corrected):
        return None, FactText(heading=t("corrected-heading"), next_step=t("corrected-next"))
    if any(isinstance(fact, Undone) for fact in told):
        return None, FactText(heading=t("undone-heading"))
    if len(tests := [fact for fact in told if isinstance(fact, MoraleTested)]) > 1:
        return None, morale.army(t, tests)
    headed = [(fact, each) for fact in told if (each := fact_text(fact, t)).heading]
    if not headed:
        return None, FactText()
    if any(isinstance(fact, Fell) for fact in told):
        # The card is the victim's, even while his injury is open and the attacker advances.
        headed = [(fact, each) for fact, each in headed if not isinstance(fact, Advanced)]
    title, lead = max(headed, key=lambda pair: WEIGHT.get(type(pair[0]), 1))
    # When one battle ends and another starts, what happens next is the new one.
    stages = BattleStarted, BattleEnded, PlayedByPost
    turns = [each for fact, each in headed if isinstance(fact, stages)]
    return title, replace(lead, next_step=turns[-1].next_step) if turns else lead


def _without_preamble(told: Sequence[Fact], end: int) -> list[Fact]:
    """Drops the start of a battle that ends in the same entry, as its end says who fought."""
    repeated = (BattleStarted, Deployed)
    return [*(fact for fact in told[:end] if not isinstance(fact, repeated)), *told[end:]]


def _without_quiet_turns(told: Sequence[Fact]) -> tuple[list[Fact], list[Who]]:
    """Separates the warbands to which a turn brings nothing, so they can share a line."""
    rest, quiet = [], []
    for fact, after in zip_longest(told, told[1:]):
        if isinstance(fact, TurnPassed) and isinstance(after, TurnPassed | None):
            quiet.append(fact.who)
        else:
            rest.append(fact)
    return rest, quiet


def _is_implied(fact: Fact) -> bool:
    """Checks for an answer that the outcome shows. A default or an order is worth a line."""
    if not isinstance(fact, Decided):
        return False
    return fact.choice == END or not (fact.by_default or fact.by_order)


def _secondary_groups(t: Text, told: Sequence[Fact], *, alone: bool) -> Iterator[Sequence[str]]:
    wounded = {fact.who for fact in told if isinstance(fact, Wounded)}
    for _, group in groupby(told, key=lambda fact: (type(fact), fact.who.warband)):
        alike = list(group)
        if isinstance(alike[0], Fell) and alike[0].who in wounded:
            yield from (fact_text(fact, t).with_heading(t) for fact in alike)
        elif isinstance(alike[0], Moved | LineSkipped):
            yield ["", *(line for fact in alike for line in fact_text(fact, t).lines)]
        elif len(gains := [fact for fact in alike if isinstance(fact, GainedExperience)]) > 1:
            yield list(skirmish.experience_lines(t, gains))
        else:
            yield from (_secondary_lines(t, fact, alone=alone) for fact in alike)
        if len(counts := [fact for fact in alike if isinstance(fact, TroopCounted)]) > 1:
            yield [morale.total(t, counts)]


def _secondary_lines(t: Text, fact: Fact, *, alone: bool) -> Sequence[str]:
    """Words a fact that does not title its card.

    `alone` says that the title names the battle's only side.
    """
    match fact:
        case Advanced():
            return skirmish.in_brief(t, fact)
        case Drew(after_battle=True):
            return skirmish.drew_in_brief(t, fact)
        case RarityRolled() | Bought() | Sold():
            return fact_text(fact, t).with_heading(t)
        case MoraleTested():
            return ["", *morale.one_of_many(t, fact)]
        case Injured():
            return fact_text(fact, t).with_heading(t)
        case Deployed() | StoryTold() | Decided(by_order=True, choice=rout.ROLL):
            return ["", *fact_text(fact, t).lines]
        case Withdrew(ending=Ending.FOUGHT) if alone:
            return fact_text(fact, t).lines
    told = fact_text(fact, t)
    return (
        ["", *told.with_heading(t)] if told.heading and WEIGHT.get(type(fact)) != 0 else told.lines
    )
