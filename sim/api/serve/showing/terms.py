"""Messages that were written for a terminal, in the terms of the page."""

import re

from sim.commands.effect_form import EffectForm
from sim.page.wording import MORE_GAMES

_SETTING = re.compile(r"(?:(?P<add>[Aa])dd )?--set (?P<key>[\w.]+)=(?P<value>\S*[^\s.,])")


def in_the_pages_terms(message: str, form: EffectForm | None = None) -> str:
    if form:
        effect = rf"\b(?:{'|'.join(form.headings)})\.\w+"
        for field in form.fields:
            message = re.sub(rf"{effect}\.{re.escape(field.key)}: ", f"{field.label}: ", message)
    return _SETTING.sub(_as_a_rule, message.replace(MORE_GAMES, "").rstrip())


def _as_a_rule(setting: re.Match[str]) -> str:
    verb = {"A": "Set ", "a": "set "}.get(setting["add"], "")
    return f"{verb}the rule “{setting['key'].replace('_', ' ')}” at {setting['value']}"
