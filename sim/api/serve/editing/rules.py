"""Edits of the rules: an option, an effect, who plays, or a whole file."""

from collections.abc import Mapping
from contextlib import suppress

from sim.api.init.study import EXPERIMENT_FILE
from sim.api.serve.editing.rewriting import Edited, experiment_with, unit_kind, with_settings
from sim.api.serve.versions import Version, values_of
from sim.commands.effect_form import EffectForm
from sim.commands.game_studies import game_studies
from sim.inputs.errors import InputError, unknown
from sim.inputs.settings import normal_key
from sim.kit.contract import Setup


def set_rule(version: Version, key: str, value: str) -> Edited:
    """An empty field unsets it, and so does the value that it would have anyway."""
    patched, changes = version.setup.changed({key: value.strip() or None}), {key: None}
    if value.strip() and not _is_so_anyway(version.setup, patched, key):
        changes = {key: value.strip()}  # type: ignore[dict-item]
    return Edited(with_settings(version, changes), key.replace("_", " ").replace(".", ": "))


def _is_so_anyway(setup: Setup, patched: Setup, key: str) -> bool:
    """One that follows from others would not stay so."""
    if all(rule.key != key or rule.domain.may_be_unset for rule in patched.rules):
        return False
    with suppress(InputError):
        return values_of(setup.changed({key: None})) == values_of(patched)
    return False


def choose_players(version: Version, value: str) -> Edited:
    if value not in (known := players_of(version)):
        raise unknown("bot", value, known)
    bot = None if value == version.setup.default_bot else value
    files = version.files | {EXPERIMENT_FILE: experiment_with(version, {"bot": bot})}
    return Edited(files, "who plays")


def players_of(version: Version) -> list[str]:
    game = version.game
    return list(dict.fromkeys([version.setup.default_bot, *game.styles, *game.skilled]))


def add_effect(version: Version, fields: dict[str, str]) -> Edited:
    prefix, changes = new_effect(version, fields)
    return Edited(with_settings(version, changes), f"adding {_title(prefix)}")


def new_effect(version: Version, fields: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """From the form: the start of its keys, and the settings that make it."""
    form, name = _form(version), normal_key(fields.get("name", "").replace(".", " "))
    if (heading := fields.get("heading", "")) not in form.headings:
        raise unknown("kind of effect", heading, form.headings)
    prefix = f"{heading}.{name}"
    if not name:
        raise InputError("Give it a name.")
    if any(key.startswith(f"{prefix}.") for key in version.values):
        raise InputError(f"There is already {_title(prefix)}. Choose another name.")
    typed = {each.key: fields.get(each.key, "").strip() for each in form.fields}
    if not typed[form.steps]:
        raise InputError("Say what it does: pick a step from the list.")
    changes = {f"{prefix}.{key}": value for key, value in typed.items() if value}
    for key, names in effects_held(version, form).items() if heading == form.held else ():
        if key == fields.get("holder"):
            changes[key] = ", ".join([*names, name])
    return prefix, changes


def remove_effect(version: Version, prefix: str) -> Edited:
    heading, _, name = prefix.partition(".")
    changes: dict[str, str | None] = {prefix: None}
    if heading == (form := _form(version)).held:
        for key, names in effects_held(version, form).items():
            if name in names:
                changes[key] = ", ".join(each for each in names if each != name) or "none"
    else:
        changes |= dict.fromkeys(key for key in version.values if key.endswith(f".{name}"))
    return Edited(with_settings(version, changes), f"removing {_title(prefix)}")


def holder_keys(version: Version, form: EffectForm) -> dict[str, str]:
    """By the name of each unit, the key that lists the effects that it holds."""
    kind = unit_kind(version.game)
    keys = [k for k in version.values if kind and kind.is_key(k) and k.endswith(f".{form.column}")]
    return dict(zip((unit.name for unit in version.setup.units), keys, strict=True))


def effects_held(version: Version, form: EffectForm) -> dict[str, list[str]]:
    listed = {key: str(version.values[key]) for key in holder_keys(version, form).values()}
    return {
        key: [normal_key(name) for name in names.split(",") if names != "none"]
        for key, names in listed.items()
    }


def _form(version: Version) -> EffectForm:
    if (form := game_studies(version.game).effects) is None:
        raise InputError(f"{version.game.title} has no effects to write.")
    return form


def _title(prefix: str) -> str:
    heading, _, name = prefix.partition(".")
    return f"the {heading} “{name.replace('_', ' ')}”"
