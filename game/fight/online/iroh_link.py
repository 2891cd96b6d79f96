"""A link over iroh: QUIC, dialled by public key. It runs on a thread of its own.

The guest opens one stream and sends the invitation's secret. The host answers with one byte, and reads
nothing more from anyone who was not admitted. After that the stream carries messages, each after its length.
"""

import asyncio
import atexit
import secrets
import sys
import threading
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

import iroh

from .invitation import SECRET_BYTES, Invitation
from .link import BAD_DATA, LARGEST_MESSAGE, LOST, Announce, Link

ALPN = b"evenodds"
ADMITTED, WRONG_SECRET, USED = b"y", b"w", b"u"
LENGTH_BYTES = 4

INVITATION_SECONDS = 30 * 60
CONNECT_SECONDS = 15
SECRET_SECONDS = 8  # that a caller has to give the secret
CLOSE_SECONDS = 1.5
MOST_CALLERS = 16  # who have not yet given the secret; the oldest gives way
# Pauses after each thing read. They limit the rate, so that a flood cannot take the game's time.
CALLER_GAP, DATAGRAM_GAP, MESSAGE_GAP = 0.05, 0.002, 0.01  # seconds
# Few datagrams are sent into an outage. If they filled QUIC's window, it would back off for seconds more.
QUIET_AFTER, QUIET_GAP = 0.15, 0.3  # seconds
# Reading a datagram takes the GIL many times. At Python's usual 5 ms a turn, a busy game would fall behind.
SWITCH_SECONDS = 0.0002

REFUSALS = {
    WRONG_SECRET: "The host refused this invitation: its secret is wrong. Ask for a new one.",
    USED: "This invitation has already been used. Ask for a new one.",
}
UNREADABLE = "The invitation holds no address that this game can read. Ask for a new one."
NO_SOCKET = "The network could not be opened. Check the connection, and the relay in settings.toml."
NO_RELAY = "No relay could be reached. Check the internet connection, or host on your own network."
NO_GUEST = f"Nobody joined in {INVITATION_SECONDS // 60} minutes, so the invitation has expired."
NO_HOST = (
    "The host did not answer. The invitation may have been used or cancelled,"
    " or be for a network that you are not on."
)


class _Failure(Exception):
    """Its text is for the player."""


class IrohLink(Link):
    def __init__(
        self, invitation: Invitation | None, lan: bool, relay: str, announce: Announce | None = None
    ) -> None:
        """With no `invitation`, it hosts."""
        super().__init__()
        self._joining, self._lan, self._relay, self._announce = invitation, lan, relay, announce
        self._connection: iroh.Connection | None = None
        self._heard_at = self._sent_at = 0.0  # the last datagram each way
        self._outgoing: asyncio.Queue[bytes | None] = asyncio.Queue()  # None hangs up
        self._loop = asyncio.new_event_loop()
        self._task = self._loop.create_task(self._run())
        self._thread = threading.Thread(target=self._run_loop, name="online link", daemon=True)
        sys.setswitchinterval(SWITCH_SECONDS)
        self._thread.start()
        atexit.register(self._close_and_wait)

    def send_datagram(self, data: bytes) -> None:
        now = time.monotonic()
        if now - self._heard_at > QUIET_AFTER and now - self._sent_at < QUIET_GAP:
            return
        if self._connection:
            self._sent_at = now
            with suppress(iroh.IrohError):  # the stream reports a closed connection
                self._connection.send_datagram(data)

    def send_message(self, data: bytes | None) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._outgoing.put_nowait, data)

    def close(self) -> None:
        self.send_message(None)
        with suppress(RuntimeError):
            patience = CLOSE_SECONDS if self.connected else 0
            self._loop.call_soon_threadsafe(lambda: self._loop.call_later(patience, self._task.cancel))

    def _close_and_wait(self) -> None:
        self.close()
        self._thread.join(2 * CLOSE_SECONDS)

    def _run_loop(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop), suppress(asyncio.CancelledError):
            self._loop.run_until_complete(self._task)
        atexit.unregister(self._close_and_wait)

    async def _run(self) -> None:
        try:
            await (self._join(self._joining) if self._joining else self._host())
        except _Failure as failure:
            self.failure = str(failure)
        finally:
            self.failure = self.failure or LOST

    @asynccontextmanager
    async def _endpoint(self, lan: bool, alpns: list[bytes]) -> AsyncIterator[iroh.Endpoint]:
        async with _failing_with(NO_SOCKET, CONNECT_SECONDS):
            if lan:
                preset, relays = iroh.preset_minimal(), iroh.RelayMode.disabled()
            elif self._relay:
                preset, relays = iroh.preset_minimal(), iroh.RelayMode.custom_from_urls([self._relay])
            else:
                preset, relays = iroh.preset_n0(), iroh.RelayMode.default_mode()
            options = iroh.EndpointOptions(preset=preset, alpns=alpns, relay_mode=relays)
            endpoint = await iroh.Endpoint.bind(options)
        try:
            yield endpoint
        finally:
            with suppress(TimeoutError, iroh.IrohError):
                await asyncio.wait_for(endpoint.close(), CLOSE_SECONDS)

    async def _host(self) -> None:
        async with self._endpoint(self._lan, [ALPN]) as endpoint:
            if not self._lan:
                async with _failing_with(NO_RELAY, CONNECT_SECONDS):
                    await endpoint.online()
            secret = secrets.token_bytes(SECRET_BYTES)
            self.invitation = str(Invitation(str(iroh.EndpointTicket.from_addr(endpoint.addr())), secret))
            if self._announce:
                self._announce(self.invitation)
            guest: asyncio.Future[tuple[iroh.Connection, iroh.BiStream]] = self._loop.create_future()
            answering = asyncio.create_task(_answer_callers(endpoint, secret, guest))
            async with _failing_with(NO_GUEST, INVITATION_SECONDS):
                connection, stream = await guest
            async with _failing_with(LOST, SECRET_SECONDS):
                await stream.send().write_all(ADMITTED)
            await self._talk(connection, stream)
            answering.cancel()

    async def _join(self, invitation: Invitation) -> None:
        async with _failing_with(UNREADABLE, None):
            address = iroh.EndpointTicket.from_string(invitation.ticket).endpoint_addr()
            if self._lan:
                address = iroh.EndpointAddr(address.id(), None, address.direct_addresses())
        async with self._endpoint(address.relay_url() is None, []) as endpoint:
            async with _failing_with(NO_HOST, CONNECT_SECONDS):
                connection = await endpoint.connect(address, ALPN)
                stream = await connection.open_bi()
                await stream.send().write_all(invitation.secret)
                answer = await stream.recv().read_exact(1)
            if answer != ADMITTED:
                raise _Failure(REFUSALS.get(answer, BAD_DATA))
            await self._talk(connection, stream)

    async def _talk(self, connection: iroh.Connection, stream: iroh.BiStream) -> None:
        """Carry messages and datagrams until `close`."""
        self._connection, self.connected = connection, True
        readers = [
            asyncio.create_task(self._read_datagrams(connection)),
            asyncio.create_task(self._read_messages(stream.recv())),
        ]
        sending = stream.send()
        with suppress(iroh.IrohError):
            while (data := await self._outgoing.get()) is not None:
                await sending.write_all(len(data).to_bytes(LENGTH_BYTES) + data)
            await sending.finish()
            await sending.stopped()
        connection.close(0, b"")
        await asyncio.wait(readers)

    async def _read_datagrams(self, connection: iroh.Connection) -> None:
        with suppress(iroh.IrohError):
            while not self.failure:
                data = await connection.read_datagram()
                self._heard_at = time.monotonic()
                self.deliver_datagram(data, self._heard_at)
                await asyncio.sleep(DATAGRAM_GAP)

    async def _read_messages(self, stream: iroh.RecvStream) -> None:
        try:
            while not self.failure:
                length = int.from_bytes(await stream.read_exact(LENGTH_BYTES))
                if length > LARGEST_MESSAGE:
                    self.failure = BAD_DATA
                else:
                    self.deliver_message(await stream.read_exact(length))
                    await asyncio.sleep(MESSAGE_GAP)
        except iroh.IrohError:
            self.failure = LOST


@asynccontextmanager
async def _failing_with(words: str, seconds: float | None) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(seconds):
            yield
    except (TimeoutError, iroh.IrohError) as error:
        raise _Failure(words) from error


async def _answer_callers(
    endpoint: iroh.Endpoint, secret: bytes, guest: asyncio.Future[tuple[iroh.Connection, iroh.BiStream]]
) -> None:
    callers: deque[asyncio.Task[None]] = deque()
    while incoming := await endpoint.accept_next():
        callers.append(asyncio.create_task(_answer(incoming, secret, guest)))
        callers = deque(caller for caller in callers if not caller.done())
        if len(callers) > MOST_CALLERS:
            callers.popleft().cancel()
        await asyncio.sleep(CALLER_GAP)


async def _answer(
    incoming: iroh.Incoming, secret: bytes, guest: asyncio.Future[tuple[iroh.Connection, iroh.BiStream]]
) -> None:
    refused = None
    try:
        async with asyncio.timeout(SECRET_SECONDS):
            refused = connection = await (await incoming.accept()).connect()
            stream = await connection.accept_bi()
            right = secrets.compare_digest(await stream.recv().read_exact(SECRET_BYTES), secret)
            if right and not guest.done():
                refused = None
                guest.set_result((connection, stream))
            else:
                await stream.send().write_all(USED if right else WRONG_SECRET)
                await connection.closed()  # closing first could lose the answer
    except (TimeoutError, iroh.IrohError):
        pass
    finally:
        if refused:
            refused.close(0, b"")
