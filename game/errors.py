"""The one error that is the user's to mend."""

from collections.abc import Iterable
from difflib import get_close_matches


class BadInput(Exception):
    """A file, name or option cannot be used. The message is one line that names the cause."""


def did_you_mean(written: str, choices: Iterable[str]) -> str:
    """Words to end a message with, if one of the choices is close to what was written."""
    close = get_close_matches(written.lower(), list(choices), n=1, cutoff=0.7)
    return f"; did you mean {close[0]!r}?" if close else ""
