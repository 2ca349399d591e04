"""A game in memory whose entries can be taken back."""

from itertools import chain

from rules.documents import DOCUMENTS, WARBAND, Key
from rules.journal import Entry
from rules.play import casualties
from rules.skirmish.injuries import Blow
from rules.undo import consent, endings, restoring, timeline
from rules.undo.steps import Step
from tests.rules.playing import ANNA, BEN, Game, soldier


class Journalled(Game):
    """Anna's Wolves and Ben's Bears. Each warband and game has its steps, as in the store."""

    def __init__(self, *wolves):
        super().__init__()
        self.lines = {}
        self.muster("Wolves", ANNA, *wolves, *(soldier(f"Wolf {n}") for n in range(1, 5)))
        self.muster("Bears", BEN, soldier("Rocco"), *(soldier(f"Bear {n}") for n in range(1, 5)))

    def do(self, change, *args, **options):
        facts, play = super().do(change, *args, **options), self.play
        moment, dice = play.moment, tuple(play.script.thrown)
        entry = Entry(self.entry, moment.now, moment.player, tuple(facts), dice)
        for number, was in play.before.items():
            step = Step(entry, was, self.campaign.get(number))
            self.lines.setdefault(Key(WARBAND, number), []).append(step)
        for key, was in play.replaced.items():
            if DOCUMENTS[key.kind].undoable:
                step = Step(entry, was, self.campaign.documents.get(key))
                self.lines.setdefault(key, []).append(step)
        return self.entry

    def hurt(self, name, row, by=None, *dice, **options):
        by = by and self.who(by)
        return self.do(casualties.fall, self.who(name), by, Blow(row=row), dice=dice, **options)

    def without(self, *dropped):
        played, ends = list(chain(*self.lines.values())), {}
        for _ in range(2):
            left = {
                key: timeline.without(self.campaign.rulebook, line, dropped, ends=ends)
                for key, line in self.lines.items()
                if line
            }
            ends = endings.rejudged(played, chain(*(each.steps for each in left.values())))
        return left

    def resting_on(self, *dropped):
        return {number for each in self.without(*dropped).values() for number in each.dependent}

    def undo(self, *dropped):
        assert not self.resting_on(*dropped)
        left = self.without(*dropped)
        self.do(restoring.restore, left, (), restoring.WHOLE, one_fall=False)
        self.lines = {key: each.steps for key, each in left.items()}

    def missing(self, number, asker, *also, ends=()):
        steps = [s for s in chain(*self.lines.values()) if s.entry.number in (number, *ends)]
        entries = [next(step.entry for step in steps if step.entry.number == number)]
        agreed = {player.id for player in (asker, *also)}
        left = {key: each.now for key, each in self.without(number).items()}
        sides = consent.missing(self.campaign, entries, steps, left, agreed, asker)
        return sides and [band.name for band in sides]
