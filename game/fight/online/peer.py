"""This game's end of a connection: the greeting, the picks, each match in turn, and the score."""

from collections.abc import Callable

from msgspec.structs import replace

from game.content import Content
from game.fight.modes.session import Controller
from game.fight.roster import load_rules, roster
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Setup
from game.timeline import Desync

from .compatibility import difference, plain, unshared, why_not_fighter, why_not_stage
from .ghost_exchange import GhostExchange
from .link import BAD_DATA, Link
from .messages import (
    GhostAnswer,
    GhostOffer,
    GhostPart,
    Goodbye,
    Hello,
    Inputs,
    Message,
    Pick,
    ProtocolError,
    Start,
    decode_inputs,
    decode_message,
    encode,
)
from .rollback import RollbackMatch
from .time_sync import FrameLead, Ping

HOST, GUEST = 0, 1  # the sides
ROLES = ("Host", "Guest")
SILENCE_SECONDS = 8  # with no datagram, no greeting, or no progress in a match
LOADING_SECONDS = 30  # for a game that answers to get a match on to its screen
READY_SECONDS = 10 * 60  # that one player waits for the other to be ready
LEFT = "You left."
DESYNC = "The two games no longer agree on what happened, so the match was stopped."

MakeBot = Callable[[Setup, int], Controller]


class Peer:
    """Call `tick` 60 times a second, multiplied by `pace`. It has no clock, thread or socket of its own."""

    def __init__(
        self, link: Link, side: int, content: Content, hello: Hello, make_bot: MakeBot | None = None
    ) -> None:
        self.link, self.side, self.hello, self.make_bot = link, side, hello, make_bot
        self._content = content
        self.their_name = ""  # once the two games have been found to agree
        self._my_name, self._their_hello = hello.name, hello
        self.ended = ""  # a sentence on why, once it has
        self.my_pick: Pick | None = None  # for the next match
        self.their_pick: Pick | None = None
        self.match: RollbackMatch | None = None  # the latest
        self.score = [0, 0]  # matches won by each side
        self.ping, self._lead = Ping(), FrameLead()
        self.ghosts = GhostExchange(self._send)
        self._been_ready_with: set[Pick] = set()  # the host may start on one that was since taken back
        self._now = self._heard_at = self._waiting_since = 0.0
        self._greeted = self._loaded = self._they_loaded = self._scored = False
        self._starts_at = 0.0

    @property
    def names(self) -> tuple[str, str]:
        """The host's, then the guest's."""
        mine, theirs = self._my_name, self.their_name
        return (theirs, mine) if self.side else (mine, theirs)

    @property
    def matches(self) -> int:
        """How many have been begun."""
        return self.match.number if self.match else 0

    @property
    def fighting(self) -> bool:
        return self.match is not None and not self.match.over

    @property
    def pace(self) -> float:
        return self._lead.pace if self.fighting else 1.0

    @property
    def unshared(self) -> list[str]:
        return unshared(self.hello, self._their_hello)

    def why_not(self, fighter: str, stage: str | None = None) -> str:
        """Why these cannot be used with the other game, or nothing if they can."""
        both = self.hello, self._their_hello
        return why_not_fighter(*both, fighter) or ("" if stage is None else why_not_stage(*both, stage))

    def pick(self, fighter: str, stage: str, motions: bool, ready: bool) -> None:
        pick = Pick(self.matches + 1, fighter, stage, motions, ready)
        if pick != self.my_pick and not self.fighting:
            self.my_pick, self._waiting_since = pick, self._now
            if ready:
                self._been_ready_with.add(pick)
            self._send(pick)
            self._refuse_unshared(pick, self.side)

    def begin(self) -> None:
        """Say that the match is on the screen. It starts when both sides have, at the same moment."""
        if not self._loaded:
            self._loaded, self._waiting_since = True, self._now
            self._starts_at = self._now + self._they_loaded * self.ping.seconds / 2

    def leave(self) -> None:
        self._end(LEFT, Goodbye("left"))

    def tick(self, now: float, held: Buttons = 0) -> None:
        self._now, failure = now, self.link.failure  # read first: the last messages may give a better cause
        if self.ended:
            return
        try:
            if self.link.connected:
                self._exchange(held)
        except ProtocolError:
            self._end(BAD_DATA)
        except Desync:
            self._end(DESYNC, Goodbye("desync"))
        if cause := failure or self._time_out():
            self._end(cause)

    def _exchange(self, held: Buttons) -> None:
        if not self._greeted:
            self._greeted, self._heard_at, self._waiting_since = True, self._now, self._now
            self._send(self.hello)
        for _ in range(len(self.link.datagrams)):
            arrived, data = self.link.datagrams.popleft()
            if inputs := decode_inputs(data):
                self._on_inputs(inputs, arrived)
        for _ in range(len(self.link.messages)):
            if not self.ended:
                self._on_message(decode_message(self.link.messages.popleft()))
        if self.ended:
            return
        mine, theirs = self.my_pick, self.their_pick
        if self.side == HOST and mine and theirs and mine.ready and theirs.ready:
            self._send(start := Start(mine, theirs))
            self._start(start)
        if self.match and self._loaded and self._they_loaded and self._now >= self._starts_at:
            self._play(self.match, held)
        self.ghosts.send_part()
        stamps = self.ping.stamps(self._now)
        if self.match and self._loaded:
            self.link.send_datagram(encode(self.match.outgoing(stamps, self._lead.seen)))
        else:
            self.link.send_datagram(encode(Inputs(*stamps)))

    def _play(self, match: RollbackMatch, held: Buttons) -> None:
        match.tick(held, self.ping.input_delay)
        if not match.waiting:
            self._waiting_since = self._now
        self._count_result(match)

    def _count_result(self, match: RollbackMatch) -> None:
        if match.over and not self._scored:
            self._scored = True
            if (winner := match.confirmed.state.winner) is not None:
                self.score[winner] += 1

    def _on_inputs(self, inputs: Inputs, arrived: float) -> None:
        self._heard_at = self._now
        self.ping.receive(inputs, arrived)
        if self.match and inputs.match == self.match.number:  # the last match's may still be on their way
            if not self._they_loaded:
                self._they_loaded, self._waiting_since = True, self._now
            self.match.receive(inputs)
            if inputs.frame and self.match.timeline.frame:
                self._lead.receive(inputs, self.match.timeline.frame + 1, self._now - arrived)

    def _on_message(self, message: Message) -> None:
        match message:
            case Goodbye("desync"):
                self._end(DESYNC)
            case Goodbye():
                self._end(f"{self.their_name or 'The other player'} has left.")
            case Hello() if not self.their_name:
                self._on_hello(message)
            case Pick() if self.their_name:
                if message.match == self.matches + 1:
                    self.their_pick = message
                    self._refuse_unshared(message, 1 - self.side)
            case Start(host, guest) if (
                self.side and guest in self._been_ready_with and not self.why_not(host.fighter, host.stage)
            ):
                self._start(message)
            case GhostOffer() | GhostAnswer() | GhostPart():
                self.ghosts.receive(message, self.matches)
            case _:
                raise ProtocolError

    def _on_hello(self, hello: Hello) -> None:
        if hello.name == self._my_name:  # as two new profiles' are
            self._my_name, hello = ROLES[self.side], replace(hello, name=ROLES[1 - self.side])
        if cause := difference(self.hello, hello):
            self._end(cause)
        else:
            self.their_name, self._their_hello = plain(hello.name), hello

    def _refuse_unshared(self, pick: Pick, side: int) -> None:
        """The screens let no player be ready with such a pick, but a bot cannot choose again."""
        if pick.ready and (cause := self.why_not(pick.fighter, pick.stage if side == HOST else None)):
            self._end(cause)

    def _start(self, start: Start) -> None:
        kits, host, guest = roster(self._content), start.host, start.guest
        setup = Setup(
            (kits[host.fighter], kits[guest.fighter]),
            host.stage,
            load_rules(self._content),
            motions=(host.motions, guest.motions),
        )
        bot = self.make_bot(setup, self.side) if self.make_bot else None
        self.match = RollbackMatch(self.matches + 1, setup, self.names, self.side, bot)
        self.my_pick = self.their_pick = None
        self._been_ready_with.clear()
        self._loaded = self._they_loaded = self._scored = False
        self._lead, self._waiting_since = FrameLead(), self._now

    def _time_out(self) -> str:
        if not self._greeted:
            return ""
        name, waited = self.their_name or "The other game", self._now - self._waiting_since
        silent = self._now - self._heard_at > SILENCE_SECONDS
        loading = self.fighting and not (self._loaded and self._they_loaded)
        if loading and waited > LOADING_SECONDS:
            return f"The match had not loaded on both machines after {LOADING_SECONDS} seconds."
        if silent or (waited > SILENCE_SECONDS and not loading and (self.fighting or not self.their_name)):
            return f"{name} has not answered for {SILENCE_SECONDS} seconds. The connection was lost."
        if waited > READY_SECONDS and self.my_pick and self.my_pick.ready:
            return f"{name} was not ready after {READY_SECONDS // 60} minutes."
        return ""

    def _send(self, message: Message) -> None:
        if not self.ended:
            self.link.send_message(encode(message))

    def _end(self, cause: str, goodbye: Goodbye | None = None) -> None:
        if self.ended:
            return
        if goodbye:
            self._send(goodbye)
        if self.match and cause != DESYNC:
            self.match.run_out()
            self._count_result(self.match)
        self.ended = cause
        self.link.close()
