"""Kinds of token: each is made by a step that adds it, and may have a `[token.NAME]` heading."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from sim.inputs.errors import InputError, blamed_on, unknown
from sim.inputs.settings import name_meant
from sim.kit.checking import checked_value
from sim.kit.parameters import Parameter

from ..rules.effect_records import MAX_TOKENS
from .names import named
from .steps import tokens_added
from .vocabulary import DO, OTHERWISE, TOKEN, TOKEN_KEYS


@dataclass(frozen=True)
class Token:
    name: str
    most: int = 99
    held_by: str = "piece"

    def listed(self) -> Iterator[Parameter]:
        for key, (meaning, domain, _) in TOKEN_KEYS.items():
            value = getattr(self, key)
            yield Parameter(
                f"{TOKEN}.{self.name}.{key}", value, value, domain, meaning, "assumed", "effect"
            )


def read_tokens(settings: Mapping[str, object]) -> list[Token]:
    tokens: dict[str, Token] = {}
    for key, typed in settings.items():
        for name in tokens_added(typed) if key.endswith((f".{DO}", f".{OTHERWISE}")) else ():
            with blamed_on(key):
                if not name_meant(name, tokens):
                    tokens[name] = Token(name)
                if len(tokens) > MAX_TOKENS:
                    raise InputError(
                        f"'{name}' is one kind of token too many. The limit is {MAX_TOKENS}."
                    )
    for full in (key for key in settings if key.partition(".")[0] == TOKEN):
        with blamed_on(full):
            _, word, key = [*full.split(".", 2), "", ""][:3]
            if key not in TOKEN_KEYS:
                raise unknown("key", key, TOKEN_KEYS)
            name = named("token that a step adds", word, tokens)
            value = checked_value(full, settings[full], TOKEN_KEYS[key].domain)
            tokens[name] = replace(tokens[name], **{key: value})
    return sorted(tokens.values(), key=lambda token: token.name)
