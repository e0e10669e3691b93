"""The error for bad input, and the wording that such errors share."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class InputError(ValueError):
    """Something that the user gave us is wrong. The message names the cause and the cure."""


class SettingError(InputError):
    """Something is wrong with one setting, whose line can be named if it came from a file."""

    key = ""


@contextmanager
def blamed_on(key: str, named: bool = True) -> Iterator[None]:
    """Unless told otherwise, the message begins with the key, if it does not hold it already."""
    try:
        yield
    except InputError as error:
        if isinstance(error, SettingError):
            raise
        blamed = SettingError(f"{key}: {error}" if named and key not in str(error) else str(error))
        blamed.key = key
        raise blamed from None


def unknown(what: str, word: str, choices: Iterable[str]) -> InputError:
    """The error for a name that we do not know, with the likeliest cure."""
    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word.casefold(), by_folded, n=1)
    if close:
        return InputError(f"Unknown {what} '{word}'. Did you mean '{by_folded[close[0]]}'?")
    return InputError(f"Unknown {what} '{word}'. Choose from: {', '.join(by_folded.values())}.")
