"""Refusals of an uploaded file, whatever it was meant to hold."""

from rules.errors import Refusal


class FileTooLarge(Refusal):
    limit_mb: int


class PictureOfARoster(Refusal):
    """An image or a PDF."""

    file_type: str


class WrongFileType(Refusal):
    file_type: str
