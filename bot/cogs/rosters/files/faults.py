"""Why a roster cannot be read."""

from rules.errors import Refusal


class WorkbookTooLarge(Refusal):
    limit_mb: int


class EmptyRoster(Refusal):
    pass


class LockedWorkbook(Refusal):
    pass


class DamagedWorkbook(Refusal):
    pass


class UnclosedQuote(Refusal):
    row: int


class NoSeparators(Refusal):
    row: int


class MissingColumn(Refusal):
    row: int
    column: str


class InSheet(Refusal):
    sheet: str
    cause: Refusal


class BadCell(Refusal):
    row: int
    column: str
    cause: Refusal


class CellBeyondHeader(Refusal):
    typed: str


class SpreadsheetError(Refusal):
    typed: str


class TurnedIntoDate(Refusal):
    typed: str


class NameMissing(Refusal):
    pass


class KindMissing(Refusal):
    pass


class SizeMissing(Refusal):
    pass


class TwoValues(Refusal):
    first: str
    second: str


class FitButMissesGames(Refusal):
    misses: int


class RecoveringWithoutMisses(Refusal):
    pass


class PoisonOutlastsMisses(Refusal):
    turns: int
    misses: int
