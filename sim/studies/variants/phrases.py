"""How a sentence speaks of a change to the rules."""

from collections.abc import Sequence

from sim.page.names import Names

MOST_LISTED = 3


def if_typed(names: Names, change: str) -> str:
    """As in "if dice are added up (dice=sum)". Words that hold the key need no brackets."""
    key, is_setting, _ = change.partition("=")
    words = names.condition(change)
    holds_key = "." in key or words.startswith("if “")
    return f"{words} ({change})" if is_setting and not holds_key else words


def if_any(names: Names, changes: Sequence[str]) -> str:
    """As in "if dice are added up, or if you play in teams". The list stays short."""
    named = changes if len(changes) <= MOST_LISTED + 1 else changes[:MOST_LISTED]
    others = [f"with {len(changes) - len(named)} other changes"] * (len(named) < len(changes))
    return ", or ".join([*map(names.condition, named), *others])


def expect(rises: bool, what: str, when: str) -> str:
    """A headline that suits a noun of either number."""
    return f"Expect a {'rise' if rises else 'fall'} in {what} {when}"
