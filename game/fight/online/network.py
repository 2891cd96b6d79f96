"""Hosting and joining. iroh is imported, and a socket opened, only by these calls."""

from importlib.util import find_spec

from game.errors import BadInput

from .invitation import parse_invitation
from .link import Announce, Link

UNAVAILABLE = (
    "Online play needs the iroh library, which is not installed."
    " It is not made for Intel Macs or for Windows on Arm."
)


def available() -> bool:
    return find_spec("iroh") is not None


def host(lan: bool, relay: str = "", announce: Announce | None = None) -> Link:
    """With `lan`, no outside service is used. `relay` is a URL, in place of iroh's public relays."""
    _require_iroh()
    from .iroh_link import IrohLink

    return IrohLink(None, lan, relay, announce)


def join(text: str, lan: bool, relay: str = "") -> Link:
    """An invitation that was made with `lan` is joined with it too."""
    invitation = parse_invitation(text)
    _require_iroh()
    from .iroh_link import IrohLink

    return IrohLink(invitation, lan, relay)


def _require_iroh() -> None:
    if not available():
        raise BadInput(UNAVAILABLE)
