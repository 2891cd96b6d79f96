"""The adaptive fighter sees the player late, never reads buttons, and acts only through its own."""

from dataclasses import replace

import pytest

from ai.fighter import Action, Aftermath, Window
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.observation import BODY_WIDTH, view_of
from game.fight.cpu.players import make_player
from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.state import Fighter, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from tests.fight.cpu.seat import Seat
from tests.fight.rules.ring import KITS, mashing
from tests.fight.shipped import CONTENT, RULES

LEAST_DELAY = 12
INPUT_FIELDS = {"held", "heading", "jump_heading", "stick", "buffered", "buffered_dash", "buffer_left"}


class Recorded:
    """The adaptive fighter, with a record of all that it is told."""

    def __init__(self, kit, seed):
        self._agent = make_player(CONTENT, "adaptive", kit, seed)
        self.reaction_frames = self._agent.reaction_frames
        self.told = []

    def act(self, seen):
        self.told.append(seen)
        return self._agent.act(seen)

    def evaluate(self, seen):
        self.told.append(seen)
        self._agent.evaluate(seen)

    def end_round(self, my_life, foe_life):
        self._agent.end_round(my_life, foe_life)


def history(kit, seed, player):
    """For each frame: what the agent was told, what it pressed, and whether the two fighters then met."""
    fight, agent = new_fight(kit, kit, RULES, gap=90_000), Recorded(kit, seed)
    controller, frames = BotController(agent, fight, 0), []
    for buttons in player:
        agent.told = []
        pressed = controller.buttons()
        met = {event.kind for event in step(fight, (pressed, buttons))} & {Kind.HIT, Kind.BLOCKED, Kind.CLASH}
        frames.append(((agent.told, pressed), bool(met)))
    return frames


@pytest.mark.parametrize("move", ["up", "down", "forward", "block", "strong_kick", "fireball"])
def test_what_the_player_does_changes_nothing_in_the_agent_for_12_frames(kit, move):
    """The two start far apart: a blow or a shove is felt at once, as it is by a person."""
    delays = []
    for start in (0, 7, 20):
        still = history(kit, start, [0] * (start + 40))
        moved = history(kit, start, [0] * start + parse(f"{move}*40", -1))
        assert not any(met for _, met in still[: start + LEAST_DELAY] + moved[: start + LEAST_DELAY])
        # The press is in the step after frame `start`, so a person first sees it in the frame after that.
        delays += [n - start - 1 for n in range(len(still)) if still[n][0] != moved[n][0]][:1]
    assert delays and min(delays) >= LEAST_DELAY


def test_all_through_a_round_the_foe_that_it_sees_is_12_frames_old(kit):
    fight, agent = new_fight(kit, kit, RULES), Recorded(kit, 1)
    controller, past, checked = BotController(agent, fight, 0), [], 0
    for _, buttons in mashing(kit.order, 1200):
        past.append((fight.p2.x, view_of(fight, fight.p2)))
        agent.told = []
        pressed = controller.buttons()
        for seen in agent.told:
            x, view = past[max(0, fight.frame - agent.reaction_frames)]
            assert (seen.foe, seen.distance) == (view, abs(x - fight.p1.x) / BODY_WIDTH)
            checked += 1
        step(fight, (pressed, buttons))
    assert agent.reaction_frames >= LEAST_DELAY and checked > 100


def test_it_never_reads_the_players_buttons_and_writes_nothing(kit):
    class Watched(Fighter):
        def __getattribute__(self, name):
            if deciding:
                read.add(name)
            return super().__getattribute__(name)

    deciding, read, fight = False, set(), new_fight(kit, kit, RULES)
    fight = replace(fight, fighters=(fight.p1, Watched(RULES, kit, 1, fight.p2.x, -1)))
    controller = BotController(make_player(CONTENT, "adaptive", kit, 1), fight, 0)
    for _, buttons in mashing(kit.order, 1200):
        before, deciding = fight.copy(), True
        pressed = controller.buttons()
        deciding = False
        assert fight.copy() == before and 0 <= pressed < 2 * b.SUPER
        step(fight, (pressed, buttons))
    assert {"x", "state"} <= read and not read & INPUT_FIELDS
    assert set(Fighter.__slots__) >= INPUT_FIELDS


def played(names, seeds):
    bots = tuple(make_player(CONTENT, name, KITS[0], seed) for name, seed in zip(names, seeds, strict=True))
    return play_round(bots, (KITS[0], KITS[0]), RULES)


def test_the_same_seed_gives_the_same_fight():
    first, again, other = (played(("adaptive", "expert"), seeds) for seeds in ((1, 2), (1, 2), (3, 2)))
    assert first == again != other


def test_computer_players_play_alike_on_either_side():
    left, right = played(("adaptive", "expert"), (1, 2)), played(("expert", "adaptive"), (2, 1))
    assert (left.frame, left.p1.life, left.p2.life) == (right.frame, right.p2.life, right.p1.life)
    assert (left.p1.x, left.p2.x) == (-right.p2.x, -right.p1.x)


def throw_in_the_window(seen):
    return Action.THROW if seen.window is Window.ESCAPE else Action.STAND


@pytest.mark.parametrize("delay", [0, 12, 14, 15, 600])
def test_a_bot_escapes_a_throw_only_if_it_can_see_it_in_time(kit, delay):
    seat = Seat(kit, throw_in_the_window, delay).run("wait*30 throw wait*60")
    assert seat.asked(Window.ESCAPE)
    assert bool(seat.events(Kind.ESCAPE)) == (delay < kit.moves["throw"].startup + RULES.escape_frames)


@pytest.mark.parametrize(("early", "escapes"), [(2, True), (8, True), (14, False)])
def test_a_slow_bot_escapes_a_throw_that_it_guessed(kit, early, escapes):
    """Its own throw misses, for the foe is just out of a stun; it is then grabbed as it recovers."""

    def plan(seen):
        return Action.THROW if seen.frame == 36 - early else throw_in_the_window(seen)

    seat = Seat(kit, plan, 600)
    seat.foe.ungrabbable = 60
    assert bool(seat.run("wait*30 throw wait*60").events(Kind.ESCAPE)) == escapes


@pytest.mark.parametrize(
    ("delay", "told"), [(15, Aftermath.BLOCKED_AN_UNSAFE_MOVE), (600, Aftermath.BLOCKED)]
)
def test_a_bot_knows_that_a_blocked_move_was_unsafe_only_once_it_has_seen_it(kit, delay, told):
    seat = Seat(kit, [Action.CROUCH, Action.BLOCK], delay).run("wait*5 down+strong_kick wait*60")
    assert {seen.aftermath for seen in seat.seen} == {Aftermath.NOTHING, told}


def test_a_shipped_bot_that_keeps_being_thrown_learns_to_guess():
    def escapes(name):
        events = []
        for seed in range(6):
            bots = make_player(CONTENT, name, KITS[0], seed), make_player(CONTENT, "bully", KITS[0], seed)
            play_round(bots, (KITS[0], KITS[0]), RULES, lambda _, new: events.extend(new))
        return sum(event.kind is Kind.ESCAPE for event in events)

    assert escapes("turtle") > 0  # it has no habit of throwing, so each escape is a guess
