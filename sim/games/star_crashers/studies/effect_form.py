"""The workbench's form for effects, made from their vocabulary."""

from sim.commands.effect_form import EffectField, EffectForm
from sim.kit.domains import Domain

from .. import ability_words
from ..effect_language.names import spelt
from ..effect_language.vocabulary import (
    ABILITY,
    BLIP,
    BLIP_NAME,
    DO,
    KEYS,
    OTHERWISE,
    PLACE,
    RULE,
    SHIP_NAME,
    TARGETS,
    TOKEN_DEEDS,
    TRAITS,
    TRIGGERS,
    VERBS,
)
from ..rules.effect_records import Deed

IN_SIGHT = {
    DO: "What it does",
    "when": "When",
    "target": "To whom",
    "within": "Within (sticks)",
    "roll.dice": "Dice to roll",
    "roll.needs": "Needs a",
}
EXAMPLES = {PLACE: "random", BLIP_NAME: "mines", SHIP_NAME: "fighter"}


def _step(deed: Deed) -> str:
    """As it might be typed, for the designer to edit."""
    takes = VERBS[deed].takes
    what = "1" if isinstance(takes, Domain) else EXAMPLES.get(takes or "", takes or "")
    return " ".join(filter(None, [spelt(deed), what, "ore" * (deed in TOKEN_DEEDS)]))


def _field(key: str) -> EffectField:
    steps = {_step(deed): verb.meaning for deed, verb in VERBS.items()}
    traits = {spelt(trait): f"It {meaning}" for trait, meaning in TRAITS.items()}
    choices = {
        "when": {when.name.lower(): meaning for when, meaning in TRIGGERS.items()},
        "target": {spelt(who): meaning for who, meaning in TARGETS.items()},
        **dict.fromkeys((DO, OTHERWISE), steps),
        **dict.fromkeys(("if", "while", "about", "only"), traits),
    }.get(key, {str(each).lower(): "" for each in KEYS[key].domain.choices})
    label = IN_SIGHT.get(key, key.replace("_", " ").replace(".", " ").capitalize())
    quoted = {word: meaning.replace("`", "'") for word, meaning in choices.items()}
    return EffectField(key, label, KEYS[key].meaning.replace("`", "'"), quoted)


EFFECT_FORM = EffectForm(
    headings={
        ABILITY: "An ability of a ship",
        BLIP: "A new blip",
        RULE: "A house rule, for every ship",
    },
    fields=[*map(_field, dict.fromkeys([*IN_SIGHT, *KEYS]))],
    in_sight=len(IN_SIGHT),
    steps=DO,
    held=ABILITY,
    column=ability_words.COLUMN,
)
