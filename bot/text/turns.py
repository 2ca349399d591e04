"""Words the turns of a battle by post: who begins, the ping with its recap, and the story."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from bot.locales.text import Markup, Text
from bot.text import injuries
from bot.text.card import Button, FactText, route, shortened
from rules.campaign import Ask
from rules.facts import Fact
from rules.play import turns
from rules.play.casualties import Fell, Injured
from rules.play.fights import Fought, Shot, Wounded
from rules.play.moves import Moved
from rules.play.routing import Routed, RoutTested
from rules.play.turns import PlayedByPost, StoryTold, TurnEnded
from rules.warband import Warband

RECAP_LINES = 6
STORY_LINE = 1000


def played_by_post(fact: PlayedByPost, t: Text) -> FactText:
    lines = [
        t(
            "begin-rolls",
            again=bool(number),
            rolls=[t("begin-roll", side=r.side, die=r.die, tactics=r.tactics) for r in rolls],
        )
        for number, rolls in enumerate(fact.rolls)
    ]
    return FactText(lines, t("by-post-heading"), next_step=t("by-post-next"))


def story_told(fact: StoryTold, t: Text) -> FactText:
    """Quotes a story whole, in lines that a page can hold. An erased one has no words."""
    parts = (part for line in fact.story.splitlines() for part in wrap(line, STORY_LINE))
    lines = [f"> {t.escape_whole(part)}" if t.markdown else t.escape_whole(part) for part in parts]
    return FactText([t("story-by", player=fact.player), *lines] if lines else [])


def stakes(t: Text, ask: Ask) -> Iterator[str]:
    """Says what the question asks for, and before a turn what its player has missed."""
    if ask.question == turns.TURN:
        changes = list(_changes(t, ask.missed))
        if (more := len(changes) - RECAP_LINES) > 0:
            changes[: more + 1] = [t("recap-more", count=more + 1)]
        if news := [*changes, *_manoeuvres(t, ask.missed)]:
            yield from (t("recap"), *(f"- {line}" for line in news))
    else:
        yield t("stakes-deploy" if ask.question == turns.DEPLOY else "stakes-first-turn")


def buttons(
    t: Text, campaign_id: int, band: Warband, *, action: str = "answer", named: bool = False
) -> list[Button]:
    """Returns the buttons to play and to end the warband's turn, if it has one to play."""
    decision = turns.open_turn(band)
    if not (decision and decision.question in (turns.TURN, turns.DEPLOY)):
        return []
    parts, prefix = (campaign_id, band.id, decision.id), f"{shortened(band.name, 20)}: " * named
    placing = decision.question == turns.DEPLOY
    play, end = (t.plain(key, placing=placing) for key in ("button-play-turn", "button-end-turn"))
    return [
        Button(prefix + play, route("turn-form", *parts, "turn"), primary=True),
        Button(prefix + end, route(action, *parts, turns.END)),
    ]


def _manoeuvres(t: Text, missed: Sequence[Fact]) -> Iterator[Markup]:
    """Yields a line each for the melees, the shots and the moves."""
    melees = [
        t("recap-melee", by=f.attackers, target=f.target) for f in missed if isinstance(f, Fought)
    ]
    shots = [t("recap-shot", by=f.who, target=f.target) for f in missed if isinstance(f, Shot)]
    squares = {f.who: f.end for f in missed if isinstance(f, Moved) and f.distance}
    moves = [Markup(f"{t.escape(who.name)} {square}") for who, square in squares.items()]
    for sort, told in (("melees", melees), ("shots", shots), ("moves", moves)):
        if listed := list(dict.fromkeys(told)):
            more = len(listed) - RECAP_LINES
            shown = listed[-RECAP_LINES:] + [t("and-more", count=more)] * (more > 0)
            yield t(f"recap.{sort}", list=t.join(shown, " · "))


def _changes(t: Text, missed: Sequence[Fact]) -> Iterator[Markup]:
    """Yields a line for each wounded or fallen soldier, rout test and skipped turn."""
    last_wound = {fact.who: fact for fact in missed if isinstance(fact, Wounded)}
    injured = {fact.who: fact for fact in missed if isinstance(fact, Injured)}
    for fact in missed:
        match fact:
            case Wounded() if fact.left > 0 and fact is last_wound[fact.who]:
                yield t("wounds-left", soldier=fact.who, left=fact.left, full=fact.full)
            case Fell():
                harm = injured[fact.who].harm if fact.who in injured else None
                result = harm and injuries.result(t, harm.marks, harm.fate)
                yield t("recap-fell", soldier=fact.who, by=fact.by, result=result)
            case RoutTested(passed=True):
                yield t("recap-held", warband=fact.who)
            case Routed():
                yield t("recap-routed", warband=fact.who)
            case TurnEnded(skipped=True):
                yield t("recap-skipped", warband=fact.who)
