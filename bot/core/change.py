"""The one way to change a campaign."""

from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import replace
from functools import partial

from bot.core import lookup, recaps
from bot.core.call import Call, Saved
from bot.core.view import OutOfSight, View
from bot.files import coherence
from bot.store.campaigns import Address, OpenCampaign
from bot.store.directory import Sort
from bot.store.patches import UndoForgotten
from bot.store.transactions import Transaction
from rules.campaign import Ask
from rules.checks import by_post, invariants, newcomers, notifications, permissions, visibility
from rules.checks.visibility import Visibility
from rules.decision import Decision, DecisionKind, Player
from rules.documents import Key
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Entry, Outcome
from rules.play import consent, decisions, leaders, linking, orders, troops
from rules.play.state import Moment, Play
from rules.script import Script
from rules.settings import Language
from rules.warband import Version, Warband, single


class Change(View):
    """The rules play on the whole campaign. What leaves here is cut down to who may see it."""

    outcome: Outcome
    """There once the change has been committed."""

    def __init__(self, call: Call, stored: OpenCampaign, script: Script) -> None:
        super().__init__(call, stored)
        self.secret = False
        """Its rolls are made in private."""
        self.retold: tuple[Entry, ...] = ()
        """The earlier entries that its reply tells again."""
        self._asked: set[str] = set()
        self._concerned: dict[int, None] = {}
        """The ids of the warbands in which those decisions may be."""
        self._made: list[tuple[Entry, Play]] = []
        self._begin(script, call.player)

    def _begin(self, script: Script, player: Player) -> None:
        """Begin an entry in this player's name."""
        call, stored = self.call, self.stored
        moment = Moment(stored.seq, call.now, player, call.place, self.is_gm and self.is_me(player))
        self.play = Play(stored.campaign, script, moment)
        self.origin = stored.seq
        self.settles: str | None = None
        self.rebased: dict[Key, Version] = {}
        """For an undo: what the entries that still stand would have left, had it never been."""
        self.agreed = {player.id}
        """The players who want this entry: its author, and whoever asked him for it."""

    async def next_entry(self) -> None:
        """Record what has been played so far, and go on with an entry that is undone apart."""
        await self._record_entry()
        await self._follow_orders(rout_tests=False)
        self.stored.number_next_entry()
        self._begin(self.call.script(), self.call.player)

    def answering(self, decision: Decision) -> None:
        """Mark the entry as the answer to this decision, so that undo takes back its roll too."""
        self.settles = decision.id
        if decision.steps:
            self.origin = decision.origin

    def ask_again(self, ask: Ask) -> None:
        """Treat an open question as one that this change has asked."""
        self._asked.add(ask.decision.id)
        self._concerned[ask.warband.id] = None

    def permit(self, objections: Iterable[Refusal]) -> None:
        """Raise the first objection, unless the caller is a GM."""
        for objection in objections:
            self.allow(False, objection)

    def find(self, name: str, sorts: Sequence[Sort] = lookup.ANYONE) -> Who:
        """To an outsider, a warband's name stands for no troop that he cannot see."""
        who = super().find(name, sorts)
        if sorts == lookup.FORCE and not who.member and who.warband in self.visibility.withheld:
            band = self.seen(who.warband)
            if len(band.troops) != len(self.warband(who.warband).troops):
                if not band.troops:
                    raise OutOfSight(band.name, band.owner)
                return band.who(single(band, 0))
        return who

    async def use_up(self, token: str, *, since: int) -> list[Entry]:
        """For a button that works once. Returns the entries that have used the token before."""
        self.settles = token
        return await self.stored.journal.settling(token, since)

    def rehearse(self) -> None:
        """Run the checks before a preview, so that nobody confirms what would be refused."""
        linking.review(self.play)
        self._check_allowed()

    async def record(self) -> None:
        """Record the last entry and what standing orders answer to it, and set `outcome`."""
        await self._record_entry()
        if not self.rebased:  # An order would answer at once what an undo has just reopened.
            await self._follow_orders(rout_tests=True)
        (entry, *following), plays = zip(*self._made, strict=True)
        for due in self.stored.save_changes(plays):
            self.stored.connection.once_committed.append(partial(self.call.remind_by, due))
        deprived = [each for play in plays for each in notifications.opponents_to_notify(play)]
        affected = (each for play in plays for each in notifications.affected(play))
        told = {each.id: each for each in (*affected, *deprived)}
        others = tuple(each for each in told.values() if each.id and not self.is_me(each))
        asks = await recaps.added(self.stored, self._asks(), [entry, *following])
        gm = await self._gm(asks)
        self.outcome = self._as_told(
            Outcome(
                self.campaign,
                entry,
                asks,
                others,
                bool(deprived),
                gm,
                self.retold,
                tuple(following),
            )
        )

    async def _record_entry(self) -> None:
        play, stored, call = self.play, self.stored, self.call
        decisions.settle(play)
        leaders.review_succession(play)
        if self.secret:
            troops.keep_secret(play)
        if self.rebased:
            self._check_playable()
        self._check_allowed()
        if self.is_me(play.moment.player):
            await self._accept_by_playing()
        await self._adopt_founders_language()
        play.drop_table_dice()
        entry = Entry(
            number=stored.seq,
            at=call.now,
            player=play.moment.player,
            facts=tuple(play.facts),
            dice=tuple(play.script.thrown),
            dropped=tuple(play.dropped),
            as_gm=self.as_gm and self.is_me(play.moment.player),
            origin=self.origin,
            settles=self.settles,
            veiled=visibility.hidden_subjects(play),
            secret=self.secret,
        )
        interaction = None if self._made else call.interaction_id
        stored.record(entry, play, interaction, self.rebased)
        stored.connection.once_committed.append(partial(call.on_settle, list(self._settled())))
        self._made.append((entry, play))
        self._asked.update(play.asked)
        self._concerned |= play.changed

    async def _follow_orders(self, *, rout_tests: bool) -> None:
        """Give each answer that a standing order has, as an entry in its player's name."""
        while due := orders.next_answer(self.campaign, self._asks(), rout_tests=rout_tests):
            self.stored.number_next_entry()
            self._begin(self.call.script(), due.player)
            self.answering(due.ask.decision)
            decisions.answer(self.play, due.ask, due.choice, by_order=True)
            await self._record_entry()

    async def _accept_by_playing(self) -> None:
        """Whoever plays in a battle that another of its players started has accepted him."""
        for battle, strangers in list(consent.strangers_played(self.play)):
            for start in await self.stored.journal.get([battle]):
                if start.player.id in strangers:
                    consent.accept(self.play, start.player.id)

    async def _gm(self, asks: Sequence[Ask]) -> int | None:
        """Discord does not say who the GMs are, so one is known by what he has done."""
        if all(ask.decider for ask in asks):
            return None
        return self.call.player.id if self.is_gm else await self.stored.journal.last_gm()

    def _as_told(self, whole: Outcome) -> Outcome:
        """Return what everybody may see. If the caller may see more, he gets that in private."""
        public, own = Visibility(self.campaign).outcome(whole), self.visibility.outcome(whole)
        shown = {(ask.warband.id, ask.decision.id, ask.question) for ask in public.asks}
        asks = tuple(a for a in own.asks if (a.warband.id, a.decision.id, a.question) not in shown)
        if own.facts == public.facts and not asks and own.retold == public.retold:
            return public
        news = any(map(visibility.is_worth_posting, public.retold or public.entries))
        self.call.reply_privately(public if public.asks or news else None)
        return replace(own, asks=asks, posted=public if news else None)

    def _check_allowed(self) -> None:
        """Check permissions and invariants, by comparing the campaign before and after."""
        try:
            for checks in (permissions, newcomers, by_post):
                self.permit(checks.objections(self.play, self.agreed))
            invariants.check(self.play)
        except Refusal as refusal:
            band = self.visibility.secret_named_in(refusal)
            if band and band.id in self.play.before:
                raise OutOfSight(band.name, band.owner) from None
            raise

    def _check_playable(self) -> None:
        """An undo's differences may have come in a backup that somebody has edited."""
        for number, was in self.play.before.items():
            band = self.campaign.get(number)
            if band and not coherence.holds(band) and (was is None or coherence.holds(was)):
                raise UndoForgotten

    async def _adopt_founders_language(self) -> None:
        call, settings = self.call, self.campaign.settings
        founds = self.stored.seq == 1 and not (settings.language or call.server_language)
        if founds and call.language not in (None, Language.EN):
            await self.stored.save_settings(replace(settings, founder_language=call.language))

    def _settled(self) -> Iterator[str]:
        for number, before in self.play.before.items():
            for closed in _open_ids(before) - _open_ids(self.campaign.get(number)):
                yield f"{self.campaign.id}:{number}:{closed}"

    def _asks(self) -> list[Ask]:
        """Return the questions that it has asked and that are still open."""
        asks, new = [], self._asked
        for band in filter(None, map(self.campaign.get, self._concerned)):
            # A new rout test queues behind the first, so that one is asked again.
            more_rout = any(decision.id in new for decision in band.pending(DecisionKind.ROUT))
            asks += [
                ask
                for ask in self.campaign.asks(band)
                if ask.decision.id in new
                or (more_rout and ask.decision.matter is DecisionKind.ROUT)
            ]
        return asks


def _open_ids(band: Warband | None) -> set[str | int]:
    """The ids of its open decisions and of its battle."""
    if band is None:
        return set()
    return {each.id for each in (*band.decisions, band.battle) if each}


def locking(call: Call, campaign_id: int | None = None) -> AbstractAsyncContextManager[View]:
    """One transaction with no entry of its own: for founding, moving, replacing or erasing."""
    address = call.address(campaign_id)
    return _saving(call, address, call.database.writing(address.guild_id))


@asynccontextmanager
async def changing(
    call: Call, campaign_id: int | None = None, *, rolled: str | None = None, secret: bool = False
) -> AsyncIterator[Change]:
    """One transaction, mostly with one entry. A refusal inside it leaves nothing behind."""
    script, address = call.script(rolled), call.address(campaign_id)
    async with _saving(call, address, call.database.changing(address.guild_id)) as view:
        change = Change(call, view.stored, script)
        change.secret = secret
        yield change
        await change.record()


@asynccontextmanager
async def amending(call: Call, campaign_id: int | None) -> AsyncIterator[View]:
    """For a write that is no part of the game, and so leaves no entry."""
    address = call.address(campaign_id)
    async with _saving(call, address, call.database.changing(address.guild_id)) as view:
        yield view
        await view.stored.leave_no_entry()


@asynccontextmanager
async def _saving(
    call: Call, address: Address, transaction: AbstractAsyncContextManager[Transaction]
) -> AsyncIterator[View]:
    await call.ask_discord(call.before_saving())
    async with transaction as connection:
        yield View(call, await OpenCampaign.open(connection, address, lock=True))
        call.on_save(Saved.PERHAPS)
    call.on_save(Saved.EVERYTHING)
