"""Private notices that accompany a reply: missing permissions, a lost reply, the language."""

from dataclasses import replace
from enum import Enum, auto

from bot.locales.text import Markup, Text
from bot.text.card import Button, Card, Tone, cancel_button, route
from rules.decision import CONFIRM
from rules.settings import Language


class Obstacle(Enum):
    """Why the bot cannot post somewhere."""

    PERMISSIONS = auto()
    PRIVATE_THREAD = auto()
    LOCKED_THREAD = auto()


def with_invite(t: Text, refusal: Card, link: str) -> Card:
    return replace(refusal, lines=[*refusal.lines, t("add-to-server", link=Markup(link))])


def cannot_post(t: Text, obstacle: Obstacle) -> Card:
    lines = [t("cannot-post.meanwhile"), t.label(obstacle)]
    return Card(t("cannot-post"), lines, Tone.WARNING, private=True)


def reply_lost(t: Text) -> Card:
    return Card(t("reply-lost"), [t("saved-everything")], Tone.WARNING, private=True)


def language_offer(t: Text, spoken: Language) -> Card:
    accept = Button(t.plain("language-offer.accept"), route("speak", t.language, CONFIRM), True)
    lines = [t("language-offer.why", language=spoken)]
    return Card(
        t("language-offer"), lines, Tone.QUESTION, [[accept, cancel_button(t)]], private=True
    )
