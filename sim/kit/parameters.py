"""Parameters: all that a designer can set, and how a game declares those that are options.

Engines import this file through their options, so it must import no reader.
"""

from collections.abc import Iterator
from dataclasses import Field, dataclass, field, fields, replace
from enum import IntEnum
from functools import cache
from typing import Any, ClassVar, Literal, TypeVar, get_args

from sim.kit.domains import SWITCH, Domain, choice

Origin = Literal["text", "assumed"]
"""Whether a default comes from the game's rules, or from us."""
VARIANT, HOUSE_RULE, READING = "variant", "house rule", "reading"
"""The groups of options that studies try in turn."""
SET_UP = "set-up"
Record = TypeVar("Record")


@dataclass(frozen=True)
class Parameter:
    """One option, count or figure, with its value in force. Setting `key` changes it."""

    key: str
    value: object
    default: object
    domain: Domain
    meaning: str
    source: Origin
    group: str

    @property
    def allowed(self) -> str:
        return self.domain.allowed

    def as_row(self) -> dict[str, object]:
        """As the `rules` table and the manifest hold it."""
        columns = ("key", "value", "default", "allowed", "meaning", "source", "group")
        return {column: getattr(self, column) for column in columns}


@dataclass(frozen=True)
class Change:
    """One option at another value, which is written as a user would type it."""

    key: str
    value: str
    group: str = ""

    def __str__(self) -> str:
        return f"{self.key}={self.value}"


def option(
    default: object,
    meaning: str,
    group: str,
    source: Origin,
    domain: Domain | None = None,
    *,
    may_be_unset: bool = False,
) -> Any:
    """Declare an option. The domain of a `bool`, `Literal` or `IntEnum` follows from its type."""
    # Compiled code holds only numbers, so a record that inherits the options leaves out the rest.
    python_only = not isinstance(default, int | float)
    declared = (meaning, group, source, domain, may_be_unset)
    return field(default=default, metadata={"option": declared, "python_only": python_only})


def reading(default: object, meaning: str, domain: Domain | None = None) -> Any:
    """Declare an option that settles what the rules leave open."""
    return option(default, meaning, READING, "assumed", domain)


class BaseOptions:
    """The base of a game's options: a dataclass whose fields are declared with `option`.

    The engine's record of the rules inherits that dataclass, so a rule can read any option that is
    a switch, a number or an `IntEnum`. Words and lists must be worked into numbers for it:
    the record may declare their names again, with the types that it holds them as.
    """

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    @classmethod
    @cache
    def declared(cls) -> dict[str, Parameter]:
        """By key, each at its default."""
        return {each.name: _parameter(each) for each in fields(cls) if "option" in each.metadata}

    def listed(self) -> Iterator[Parameter]:
        for key, usual in self.declared().items():
            value = _written(getattr(self, key), usual.domain)
            yield usual if value is usual.value else replace(usual, value=value)  # copies are slow

    def alternatives(self) -> Iterator[Change]:
        """Every other value of each switch, and of each choice among words."""
        for each in self.listed():
            for value in each.domain.choices:
                if value != each.value and isinstance(value, bool | str):
                    yield Change(each.key, str(value).lower(), each.group)

    def as_record(self, make: type[Record], **worked_out: object) -> Record:
        """An engine's record, with these fields, and with the options that name any of the rest."""
        record = make()
        same_named = {key: getattr(self, key) for key in self.declared() if hasattr(record, key)}
        for name, value in (same_named | worked_out).items():
            if isinstance(value, list):
                getattr(record, name)[: len(value)] = value  # the list keeps its capacity
            else:
                setattr(record, name, value)
        return record


def _parameter(declared: Field[Any]) -> Parameter:
    meaning, group, source, domain, may_be_unset = declared.metadata["option"]
    domain = replace(domain or _domain_of(declared), may_be_unset=may_be_unset)
    default = _written(declared.default, domain)
    return Parameter(declared.name, default, default, domain, meaning, source, group)


def _domain_of(declared: Field[Any]) -> Domain:
    if isinstance(declared.default, IntEnum):
        return choice(*map(word_for, type(declared.default)))
    if declared.type is not bool and not get_args(declared.type):
        raise TypeError(f"The option {declared.name} needs a domain, such as whole(1, 6)")
    return SWITCH if declared.type is bool else choice(*get_args(declared.type))


def word_for(member: IntEnum) -> str:
    """As a user types it: next-highest for `NEXT_HIGHEST`."""
    return member.name.lower().replace("_", "-")


def _written(value: object, domain: Domain) -> object:
    if isinstance(value, IntEnum):
        return word_for(value)
    return domain.write(value) if domain.item else value
