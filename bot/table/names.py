"""What Discord would remember between two runs: the names behind the ids in a campaign."""

from pydantic import BaseModel


class Names(BaseModel):
    members: list[str] = []
    roles: list[str] = []
    channels: dict[str, list[str]] = {}
    """Each with its threads."""
