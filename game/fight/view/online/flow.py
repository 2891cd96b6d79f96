"""The Online menu, and the way from an invitation through the picks and each match to leaving."""

from functools import partial

from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.menu import Item
from game.fight.online import network
from game.fight.online.compatibility import greeting
from game.fight.online.link import Announce, Link
from game.fight.online.peer import GUEST, HOST, LEFT, MakeBot, Peer
from game.fight.online.real_time import PeerRunner

from .character_select import OnlineSelect
from .match import OnlineMatchScreen
from .pages import HostPage, JoinPage, PanelPage, WaitingPage
from .results import OnlineResults
from .sparring import Sparring

ABOUT = (
    "One of you hosts, and sends the other an invitation through any chat. There is no account,"
    " and no port to forward.\n\nThe game stays off the network until you host or join."
)
PUBLIC_RELAYS = "iroh’s public relays, which are free, rate-limited and not guaranteed"


def online_menu(context: Context, back: Back) -> PanelPage:
    def here() -> Scene:
        return online_menu(context, back)

    def ask_about_relays() -> None:
        relays = context.settings.relay or PUBLIC_RELAYS
        detail = f"To find each other, the two games use {relays}. A relay sees both addresses, but no play."
        begin = partial(host, context, back, lan=False)
        page.dialog = Confirm(context, "Host over the internet?", detail, "Host", begin)

    on = network.available()
    items = [
        Item("Host", ask_about_relays, "Invite a friend who is anywhere on the internet.", enabled=on),
        Item(
            "Host on this network",
            partial(host, context, back, lan=True),
            "Invite a friend on the same Wi-Fi, cable or VPN. No outside service is used.",
            enabled=on,
        ),
        Item(
            "Join",
            lambda: JoinPage(context, partial(join, context, back), here),
            "Paste the invitation that a friend sent you.",
            enabled=on,
        ),
        Item("Back", back),
    ]
    heading, words = ("One invitation", ABOUT) if on else ("Online is off", network.UNAVAILABLE)
    page = PanelPage(context, "Online", items, back, heading, words)
    context.audio.music("menu")
    return page


def host(
    context: Context, back: Back, lan: bool, make_bot: MakeBot | None = None, announce: Announce | None = None
) -> Scene:
    return connect(context, back, network.host(lan, context.settings.relay, announce), HOST, make_bot)


def join(
    context: Context, back: Back, invitation: str, lan: bool = False, make_bot: MakeBot | None = None
) -> Scene:
    return connect(context, back, network.join(invitation, lan, context.settings.relay), GUEST, make_bot)


def connect(context: Context, back: Back, link: Link, side: int, make_bot: MakeBot | None = None) -> Scene:
    hello = greeting(context.content, context.profile.name)
    runner = PeerRunner(Peer(link, side, context.content, hello, make_bot))
    runner.start_thread()
    return OnlineFlow(context, runner, back).waiting()


class OnlineFlow:
    """The screens of one connection. `back` leaves the Online menu."""

    def __init__(self, context: Context, runner: PeerRunner, back: Back) -> None:
        self._context, self._runner, self._peer, self._back = context, runner, runner.peer, back

    def waiting(self) -> Scene:
        if self._peer.side == HOST:
            return HostPage(self._context, self._peer.link, self._until_met, self._spar, self._leave)
        words = "This takes a few seconds at most. Your friend must still be hosting."
        return WaitingPage(self._context, "Join", [], self._until_met, self._leave, words)

    def _spar(self) -> Scene:
        return Loading(Sparring, self._context, self._until_met, self._spar, self.waiting)

    def _until_met(self) -> Scene | None:
        self._runner.step()
        if self._peer.ended:
            return self._leave()
        if not self._peer.their_name:
            return None
        self._context.audio.play("unlock")
        self._context.toast(" ".join([f"Connected to {self._peer.their_name}.", *self._peer.unshared[:1]]))
        return self.select()

    def select(self) -> Scene:
        return Loading(OnlineSelect, self._context, self._runner, self._until_start_or_end, self._leave)

    def _until_start_or_end(self) -> Scene | None:
        return self._leave() if self._peer.ended else self._until_start()

    def _until_start(self) -> Scene | None:
        self._runner.step()
        if self._peer.match and self._peer.fighting:
            return Loading(OnlineMatchScreen, self._context, self._runner, self._peer.match, self.after_match)
        return None

    def after_match(self) -> Scene:
        match = self._peer.match
        if not match or not match.over:
            return self._leave()
        return Loading(
            OnlineResults, self._context, self._runner, match, self._until_start, self.select, self._leave
        )

    def _leave(self) -> Scene:
        """Hang up, and go to the menu, which says what happened."""
        self._runner.leave()
        peer, page = self._peer, online_menu(self._context, self._back)
        lines = [peer.ended] * (peer.ended != LEFT)
        if peer.match and peer.fighting and peer.match.confirmed.state.fought:
            lines.append("The match so far is kept in Replays.")
        if any(peer.score):
            mine, theirs = peer.score[peer.side], peer.score[1 - peer.side]
            lines.append(f"Matches won: you {mine}, {peer.their_name} {theirs}.")
        if peer.ended != LEFT:
            page.warn("Disconnected" if peer.their_name else "Could not connect", "\n\n".join(lines))
        elif lines:
            page.heading, page.words = "You left", "\n\n".join(lines)
        return page
