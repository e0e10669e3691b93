"""TOML as word processors and people write it. Only what has one meaning is mended."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from sim.inputs.errors import InputError
from sim.inputs.text import DASHES, INVISIBLE

_TOKEN = re.compile(
    "|".join(
        [
            r"""(?s:"{3}.*?"{3}|'{3}.*?'{3})|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|#.*""",  # left alone
            r"""[“”„"](?P<double>[^“”"\n]*)[“”"]""",
            r"""[‘’'](?P<single>.*?)[‘’'](?=[^\S\n]*(?:[,\]}#=.]|$))""",
            # Not possessive: before 3.11.5, Python then keeps the space after the last word.
            r"(?P<words>[^\W\d][\w\u0300-\u036f-]*(?: [\w\u0300-\u036f-]+)*)(?P<key> *[.=\]])?",
            rf"(?P<space>[^\S\n])|(?P<unseen>[{INVISIBLE}])|(?P<minus>[{DASHES}])(?=[0-9])",
        ]
    ),
    re.MULTILINE,
)
_CURES = {
    r"^[^\[\"'#]*= *[+-]?\d+,\d": (
        "Write a decimal with a point and no thousands mark (7.5), and a list in brackets ([7, 5])."
    ),
    r"\\": "Write a path with / between its folders.",
    "": 'Write each setting once, a line each, with words in quotes: players = 3, dice = "sum".',
}
"""By what the line holds."""


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        return tomllib.loads(text)
    try:
        # Twice, since a key is only known for one once the spaces after it are plain.
        return tomllib.loads(_TOKEN.sub(_mended, _TOKEN.sub(_mended, text)))
    except (ValueError, RecursionError) as error:
        at = re.search(r"at line (\d+)", str(error))
        line = (text.split("\n")[int(at[1]) - 1] if at else text.split("\n")[-1]).strip()
        cure = next(cure for sign, cure in _CURES.items() if re.search(sign, line))
        shown = f", in: {line[:80]}" if line else ""
        raise InputError(f"{path} is not valid TOML: {error}{shown}. {cure}") from None


def _mended(token: re.Match[str]) -> str:
    if token.lastgroup in ("double", "single"):
        return '"{}"'.format(token[token.lastgroup].replace('"', r"\""))
    if words := token["words"]:
        if words.lower() in ("true", "false"):
            return token[0].lower()
        if token["key"] and not re.fullmatch(r"[\w-]+", words, re.ASCII):
            return f'"{words}"{token["key"]}'
    return {"space": " ", "unseen": "", "minus": "-"}.get(token.lastgroup or "", token[0])
