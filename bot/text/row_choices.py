"""The choices that a row puts: its options, another row for one that is maxed out, a skill."""

from collections.abc import Iterator

from bot.locales.text import Markup, Text
from bot.text import effects as wounds
from bot.text import figures, row_preview, skirmish
from rules.book import STANDARD
from rules.book.standard import known
from rules.script import LEAVE_BLANK, WRITE, Question, Side
from rules.skirmish.advancement import Advance
from rules.skirmish.profile import Stat
from rules.skirmish.prospects import PlacedRow
from rules.skirmish.results import Occasion, RowResult, Void
from rules.skirmish.rows import ENDLESS, OTHER_ROW, SKILL_LIST, SKILL_NAME, Chain
from rules.skirmish.skills import Category, Skill
from rules.skirmish.soldier import Fate

LINES_SO_FAR = 6
OPTIONS_EXPLAINED = 7
SKILLS_LISTED = 40
FITS_A_BUTTON = 30

_NEED_NO_WORDS = STANDARD.tables["advance"].rows


def label(t: Text, chain: Chain | None, question: Question, answer: str) -> str:
    """Without a chain, the answers have to speak for themselves."""
    if question.key in (ENDLESS, SKILL_NAME):
        return t(
            "button-row-answer", choice={WRITE: "write", LEAVE_BLANK: "blank"}.get(answer, answer)
        )
    offered = chain.offer.get(answer, answer) if chain else answer
    if chain and isinstance(offered, PlacedRow):
        row, book = offered.row, chain.book
        return wounds.name(t, row) or row_preview.effects_on(t, book, chain.soldier, row)
    key = str(offered)
    return _list_name(t, key) if question.key == SKILL_LIST else figures.word(t, known(key, Skill))


def is_ours(chain: Chain | None, answer: str) -> bool:
    """Whether its label starts with a word of ours, which a button may capitalise."""
    offered = chain.offer.get(answer) if chain else None
    if isinstance(offered, PlacedRow):
        row = offered.row
        return not row.name and (not row.stat or row.stat in tuple(Stat))
    return offered in tuple(Category)


def stakes(t: Text, chain: Chain, question: Question) -> Iterator[str]:
    yield from _so_far(t, chain)
    if question.key == ENDLESS:
        yield t("stakes-endless")
        return
    if question.key == OTHER_ROW:
        yield t("stakes-maxed", opponent=question.side is Side.OPPONENT)
    if question.key == SKILL_LIST:
        yield from _lists(t, chain)
    elif question.key == SKILL_NAME:
        yield t("stakes-skill-name")
    elif len(chain.offer) <= OPTIONS_EXPLAINED:
        yield from filter(None, (_explained(t, chain, each) for each in chain.offer.values()))
    placed_rows = [each for each in chain.offer.values() if isinstance(each, PlacedRow)]
    if chain.soldier.name and any(placed.row.pay for placed in placed_rows):
        yield t("stakes-purse", money=chain.book.money.name or t("row.money"), coins=chain.coins)
    if any(placed.row.spend for placed in placed_rows):
        yield t("stakes-xp", xp=chain.soldier.xp)
    if chain.occasion is Occasion.ADVANCE:
        yield figures.profile_line(t, chain.soldier.profile, chain.book)


def _so_far(t: Text, chain: Chain) -> Iterator[str]:
    marks = chain.marks
    if marks and chain.occasion is Occasion.ADVANCE:
        first = marks[0]
        if first.row and chain.script.steps:
            skill = t.label(Advance.SKILL) if chain.learning else ""
            yield skirmish.rolled(t, first.row, skirmish.label_of(t, first) or skill)
        told = first.void is Void.MAXED or wounds.is_told_by_summary(first) or wounds.is_idle(first)
        marks = marks[told:]
    marks = tuple(mark for mark in marks if mark.row or not _only_asks(mark))
    yield from (_line(t, mark, chain.soldier.fate) for mark in marks[-LINES_SO_FAR:])


def _only_asks(mark: RowResult) -> bool:
    return wounds.is_idle(mark) or (wounds.is_told_by_summary(mark) and not mark.changes)


def _line(t: Text, mark: RowResult, end: Fate) -> str:
    """A row that only asks has done nothing yet, which is no news."""
    if _only_asks(mark):
        return wounds.wound_line(t, mark.row, wounds.row_name(t, mark.wound), Markup("…"))
    return next(wounds.mark_lines(t, [mark], end, rolled=False))


def _explained(t: Text, chain: Chain, offered: object) -> str:
    """What its button has no room for."""
    if not isinstance(offered, PlacedRow):
        effect = wounds.skill_effect(t, str(offered))
        return effect and wounds.wound_line(
            t, 0, figures.word(t, known(str(offered), Skill)), effect
        )
    row = offered.row
    effects = row_preview.effects_on(t, chain.book, chain.soldier, row)
    on_button = row_preview.only_changes_stats(row) or len(effects) <= FITS_A_BUTTON
    if row in _NEED_NO_WORDS or (on_button and not wounds.name(t, row)):
        return ""
    return Markup("• " + wounds.wound_line(t, 0, wounds.name(t, row), Markup(effects[:300])))


def _lists(t: Text, chain: Chain) -> Iterator[str]:
    lists = {str(key): chain.book.skills[str(key)] for key in chain.offer.values()}
    sizes = {len(skills) for skills in lists.values()}
    sides = sizes.pop() if len(sizes) == 1 else 0
    yield t("stakes-list", how=Markup(chain.learning), sides=sides)
    if sum(map(len, lists.values())) <= SKILLS_LISTED:
        for key, skills in lists.items():
            yield wounds.wound_line(
                t, 0, _list_name(t, key), t.join([known(s, Skill) for s in skills])
            )


def _list_name(t: Text, key: str) -> Markup:
    return t("choice", choice=key) if key in tuple(Category) else t.escape(key)
