"""Settings from the environment or `.env`. Each is explained in `.env.example`."""

import re
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, SecretStr, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from bot.store.url import parse_url

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",  # Notepad starts a UTF-8 file with a byte-order mark.
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr | None = None
    database_url: str = Field(default="sqlite+aiosqlite:///mettle.db", repr=False)
    shard_count: int | None = Field(default=None, ge=1)
    shard_ids: Annotated[list[int] | None, NoDecode] = None
    forget_after_days: int | None = Field(default=None, ge=1, le=36_500)
    log_level: LogLevel = "INFO"
    health_host: str = "127.0.0.1"
    health_port: int | None = Field(default=None, ge=1, le=65535)

    @field_validator("database_url")
    @classmethod
    def _is_an_address(cls, address: str) -> str:
        parse_url(address)
        return address

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _read_ranges(cls, typed: object) -> object:
        if not isinstance(typed, str):
            return typed
        shards: set[int] = set()
        for part in typed.replace(" ", "").split(","):
            ends = re.fullmatch(r"(\d{1,5})(?:-(\d{1,5}))?", part)
            if not ends or not (span := range(int(ends[1]), int(ends[2] or ends[1]) + 1)):
                raise ValueError("write shards as numbers or ranges, such as 0-3,8")
            shards.update(span)
        return sorted(shards)

    @model_validator(mode="after")
    def _shards_exist(self) -> Self:
        if self.shard_ids and max(self.shard_ids) >= (self.shard_count or 0):
            raise ValueError("SHARD_IDS needs a SHARD_COUNT above its highest shard")
        return self
