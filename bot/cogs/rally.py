"""`/rally`."""

from discord.ext import commands

from bot.cards.card import Reply
from bot.services import options, rallies
from bot.services.call import Call
from bot.services.speakers import Rallier
from bot.ui.handlers import pressed, slash
from bot.ui.options import ForceName, HeroName
from rules.troops.talent import Talent


class Rally(commands.Cog):
    @slash()
    async def rally(
        self,
        call: Call,
        who: ForceName,
        hero: HeroName | None = None,
        talent: Talent | None = None,
        attributes: str | None = None,
        skill: int | None = None,
        modifier: int | None = None,
        result: str | None = None,
        rolled: str | None = None,
        private: bool = False,
    ) -> Reply:
        rallier = Rallier(hero, talent, attributes, skill)
        if result is not None:
            options.forbid_with("result", modifier=modifier, rolled=rolled)
            return await rallies.rally_by_result(call, who, rallier, result, secret=private)
        return await rallies.rally_by_check(call, who, rallier, modifier, rolled, secret=private)

    @pressed("rally", spend=False)
    async def with_own_hero(self, call: Call, campaign: int, warband: int, troop: int) -> Reply:
        return await rallies.rally_by_button(call, campaign, warband, troop)
