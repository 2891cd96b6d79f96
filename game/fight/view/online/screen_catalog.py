"""Every online screen by name, against a bot on a link in memory."""

from collections.abc import Callable

from game.engine.context import Context
from game.engine.scene import Back, Scene, behind_wipe
from game.fight.online.bot_pair import BotPair
from game.fight.online.invitation import SECRET_BYTES, Invitation
from game.fight.online.memory_link import Conditions
from game.fight.online.real_time import PeerRunner
from game.fight.rules.buttons import Buttons

from .flow import OnlineFlow, online_menu
from .match import OnlineMatchScreen
from .pages import JoinPage

CONDITIONS = Conditions(round_trip=0.15, jitter=0.01, loss=0.05)
SAMPLE = Invitation("endpoint" + "abcdefghijklmnopqrstuvwxyz234567" * 3, bytes(SECRET_BYTES))


class PairRunner(PeerRunner):
    """Runs both games, on the pair's clock."""

    def __init__(self, pair: BotPair) -> None:
        super().__init__(pair.peers[0])
        self._pair = pair

    def step(self, held: Buttons = 0) -> None:
        self._pair.step(held)


def every_screen(context: Context, back: Back, seed: int) -> dict[str, Back]:
    def connected(until: Callable[[BotPair], object]) -> tuple[PairRunner, OnlineFlow]:
        pair = BotPair(context.content, CONDITIONS, seed)
        pair.run(until)
        pair.unattended.remove(pair.peers[0])
        runner = PairRunner(pair)
        return runner, OnlineFlow(context, runner, back)

    def hosting() -> Scene:
        runner, flow = connected(lambda pair: True)
        runner.peer.link.connected, runner.peer.link.invitation = False, str(SAMPLE)
        return flow.waiting()

    def select() -> Scene:
        runner, flow = connected(lambda pair: pair.peers[0].their_name)
        runner.peer.make_bot = None
        return flow.select()

    def fight() -> Scene:
        runner, flow = connected(lambda pair: pair.peers[0].match)
        assert runner.peer.match
        return OnlineMatchScreen(context, runner, runner.peer.match, flow.after_match)

    screens: dict[str, Back] = {
        "menu": lambda: online_menu(context, back),
        "join": lambda: JoinPage(context, lambda _: back(), back),
        "host": hosting,
        "select": select,
        "match": fight,
        "results": lambda: connected(lambda pair: pair.finished)[1].after_match(),
    }
    return {name: behind_wipe(make) for name, make in screens.items()}
