"""A game's options as a pydantic model: declaring, checking and listing them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, ValidationError, ValidationInfo, field_validator
from pydantic.fields import FieldInfo

from sim.inputs.errors import InputError, unknown
from sim.inputs.text import fold

Model = TypeVar("Model", bound="BaseOptions")
VARIANT, HOUSE_RULE, READING = "variant", "house rule", "reading"
"""The groups of options that studies try in turn."""


@dataclass(frozen=True)
class Parameter:
    """One option, as the `rules` command lists it."""

    key: str
    value: object
    default: object
    allowed: str
    meaning: str
    source: Literal["text", "assumed"]
    group: str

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
    source: Literal["text", "assumed"],
    allowed: str = "",
    **limits: Any,
) -> Any:
    """Declare an option. `allowed` is worked out from its type and limits unless given."""
    extra: dict[str, Any] = {"group": group, "source": source, "allowed": allowed}
    return Field(default, description=meaning, json_schema_extra=extra, **limits)


class BaseOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @field_validator("*", mode="before")
    @classmethod
    def _as_typed(cls, value: object, info: ValidationInfo) -> object:
        kind = cls.model_fields[info.field_name or ""].annotation
        if isinstance(value, bool) and kind is not bool:
            raise ValueError("true and false are for switches")
        if isinstance(value, str) and get_origin(kind) is Literal:
            return "-".join(fold(value).replace("_", " ").split())
        if isinstance(value, str) and kind is float:
            # Three digits after a comma may be thousands, so they are left to be refused.
            return re.sub(r",(?=\d\d?$)", ".", fold(value))
        return value

    @classmethod
    def checked(cls: type[Model], settings: Mapping[str, object], prefix: str = "") -> Model:
        """The options for these settings, or an error about the first bad one."""
        for key in settings:
            if key not in cls.model_fields:
                raise unknown("option", prefix + key, (prefix + name for name in cls.model_fields))
        try:
            return cls.model_validate(settings)
        except ValidationError as error:
            key = str(error.errors()[0]["loc"][0])
            allowed = _allowed(cls.model_fields[key])
            raise InputError(f"{prefix}{key} cannot be '{settings[key]}'. Use {allowed}.") from None

    def alternatives(self) -> Iterator[Change]:
        """Every other value of each switch, and of each choice among words."""
        for key, field in type(self).model_fields.items():
            is_choice = get_origin(field.annotation) is Literal
            values = get_args(field.annotation) if is_choice else (False, True)
            for value in values if is_choice or field.annotation is bool else ():
                if value != getattr(self, key):
                    yield Change(key, str(value).lower(), _extra(field)["group"])

    def listed(self, defaults: "BaseOptions") -> Iterator[Parameter]:
        values, usual = self.model_dump(mode="json"), defaults.model_dump(mode="json")
        for key, field in type(self).model_fields.items():
            extra = _extra(field)
            meaning = field.description or ""
            yield Parameter(
                key,
                values[key],
                usual[key],
                _allowed(field),
                meaning,
                extra["source"],
                extra["group"],
            )


def _extra(field: FieldInfo) -> dict[str, Any]:
    return field.json_schema_extra if isinstance(field.json_schema_extra, dict) else {}


def _allowed(field: FieldInfo) -> str:
    if _extra(field)["allowed"]:
        return str(_extra(field)["allowed"])
    if field.annotation is bool:
        return "true or false"
    if get_origin(field.annotation) is Literal:
        *others, last = get_args(field.annotation)
        return f"{', '.join(others)} or {last}"
    low = next(limit.ge for limit in field.metadata if hasattr(limit, "ge"))
    high = next(limit.le for limit in field.metadata if hasattr(limit, "le"))
    return f"a {'number' if field.annotation is float else 'whole number'} from {low} to {high}"
