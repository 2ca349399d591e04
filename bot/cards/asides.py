"""Private words about the bot's place on a server, beside whatever was asked for."""

from dataclasses import replace

from bot.cards.card import Button, Card, Tone, dismissal, route
from bot.locales.text import Markup, Text
from rules.decision import CONFIRM
from rules.settings import Language


def with_invite(t: Text, refusal: Card, link: str) -> Card:
    return replace(refusal, lines=[*refusal.lines, t("add-to-server", link=Markup(link))])


def cannot_post(t: Text) -> Card:
    return Card(t("cannot-post"), [t("cannot-post.remedy")], Tone.WARNING, private=True)


def language_offer(t: Text, spoken: Language) -> Card:
    accept = Button(t.plain("language-offer.accept"), route("speak", t.language, CONFIRM), True)
    lines = [t("language-offer.why", language=spoken)]
    return Card(t("language-offer"), lines, Tone.QUESTION, [[accept, dismissal(t)]], private=True)
