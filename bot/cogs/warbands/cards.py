"""The cards and forms of `/warband` that are not made from a journal entry."""

from collections import Counter
from collections.abc import Iterator, Sequence

from bot.locales.text import Text
from bot.text import figures
from bot.text.aftermath import Errand
from bot.text.book_words import Term
from bot.text.card import Card, Form, Tone, confirmation, paginate, route
from rules.book import Rulebook
from rules.errors import Refusal
from rules.facts import Who
from rules.play import muster
from rules.warband import Warband

LONGEST_OFFER = 2500
"""Characters of a form's text, which leaves room for the player's own."""


def notes(t: Text, who: Who, texts: Sequence[str]) -> list[Card]:
    """Lists the notes of a soldier or a group, numbered so that one can be removed."""
    lines = [f"{number}. {t.escape(note)}" for number, note in enumerate(texts, 1)]
    groups = [*([line] for line in lines), ["", t("notes-next" if lines else "notes-none")]]
    title = t("notes-heading", who=who)
    return [Card(title, page, private=True) for page in paginate(groups)]


def other_faction(t: Text, doubt: Refusal, campaign_id: int, draft: int) -> Card:
    rows = [confirmation(t, "other-faction.button", "hire", campaign_id, draft)]
    return Card(
        t("other-faction.heading"),
        [t("other-faction", **vars(doubt))],
        Tone.WARNING,
        rows,
        private=True,
    )


def shopping_form(t: Text, campaign_id: int, warband_id: int, errand: Errand, text: str) -> Form:
    label, example = (t.plain.label(errand, part) for part in ("label", "example"))
    where = route("shopped", campaign_id, warband_id, errand)
    return Form(where, t.plain.label(errand), label, example, text)


def shopping_list(t: Text, book: Rulebook, band: Warband, errand: Errand) -> str:
    """Returns a form's first text: what is on offer as remarks, and the stash's goods to sell."""
    offers = {Errand.SELL: _to_sell, Errand.BUY: _to_buy, Errand.RECRUIT: _to_recruit}[errand]
    lines, room = [f"# {t.label(errand, 'example')}"], LONGEST_OFFER
    for line in offers(t, book, band):
        if (room := room - len(line) - 1) < 0:
            lines.append(f"# {t('shopping-more')}")
            break
        lines.append(line)
    return "\n".join(lines) + "\n"


def _to_sell(t: Text, book: Rulebook, band: Warband) -> Iterator[str]:
    """Yields the stash as remarks, with a line to sell what is good for nothing else."""
    for thing, count in Counter(band.stash).items():
        if (proceeds := book.proceeds(thing)) is not None:
            name = figures.thing(t, thing)
            yield f"# {t('shopping-fetches', thing=name, count=count, proceeds=proceeds)}"
            if book.price(thing) is None:
                yield f"{count} × {name}"


def _to_buy(t: Text, book: Rulebook, band: Warband) -> Iterator[str]:
    for thing, ware in book.prices.items():
        if ware.price is not None and ware.price.lowest <= band.coins:
            rare = t("outline-ware.rare", rare=ware.rare) if ware.rare else None
            yield f"# {figures.dotted(figures.thing(t, thing), figures.dice(t, ware.price), rare)}"


def _to_recruit(t: Text, book: Rulebook, band: Warband) -> Iterator[str]:
    counts = Counter(soldier.role for soldier in band.soldiers if soldier.serving)
    for role in muster.may_hire(book, band):
        if counts[role.key] < (1 if role.leads else role.limit or counts[role.key] + 1):
            yield f"# {figures.dotted(Term.ROLE.label(t, book, role.key), str(role.price))}"
