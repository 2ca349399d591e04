"""`/roll`. It changes nothing, and enters no journal."""

import re

from bot.services.call import Call
from bot.services.view import campaign_here
from rules import notation
from rules.campaign import Campaign
from rules.notation import Part

# Its card has no words, so it need not wait for the campaign's language.
_PLAIN_TOTAL = re.compile(r"[0-9]*d(?!0*666?\b)[0-9]+(?: ?[-+] ?[0-9]+)?", re.IGNORECASE)


async def roll(call: Call, text: str) -> tuple[Campaign, list[Part]]:
    parts = notation.roll_parts(text, call.dice)
    return Campaign() if _PLAIN_TOTAL.fullmatch(text) else await campaign_here(call), parts
