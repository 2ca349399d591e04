"""The button that reopens a form whose text was refused."""

from bot.locales.text import Text
from bot.text.card import Button, route


def retype_button(t: Text, action: str, draft: int) -> Button:
    """Opens a form again with what was typed into it."""
    return Button(t.plain("button-retype"), route(action, draft, "edit"), primary=True)
