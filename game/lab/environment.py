"""Fight as a PettingZoo and a Gymnasium environment, one round an episode. See docs/library-rl.md."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import gymnasium
import numpy as np
import pettingzoo
from gymnasium.spaces import Box, Discrete, Space
from numpy.typing import NDArray
from pettingzoo import AECEnv, ParallelEnv
from pettingzoo.utils.conversions import parallel_to_aec

from ai.fighter import Action, Bot, Observation, Window
from ai.fighter.actions import BASIC_ACTIONS
from game.bot_files import DEFAULT_REACTION_FRAMES, SLOWEST_REACTION_FRAMES
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.players import make_player
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules.state import FULL_LIFE, new_fight
from game.fight.rules.step import step

from .action_mask import workable
from .features import ALL_FEATURES, FEATURES, STATE_FEATURES, features_of, state_of

if TYPE_CHECKING:
    from .environment_render import FightRenderer

ACTIONS, ALL_ACTIONS = BASIC_ACTIONS, tuple(Action)  # by their numbers in the action space
AGENTS = ("player_0", "player_1")
ID = "EvenOdds/Fight-v0"  # in the registries of both

Number = int | np.integer[Any]
Observations = dict[str, NDArray[np.float32]]
Infos = dict[str, dict[str, Any]]


@dataclass
class _Told:
    """A bot that does whatever the environment's user last asked."""

    reaction_frames: int
    chooses_get_up: bool
    action: Action = Action.STAND

    def act(self, seen: Observation) -> Action:
        return self.action


class FightEnv(ParallelEnv[str, NDArray[np.float32], Number]):
    """Two agents, or one against an `opponent`, which is named as for `evenodds spar`."""

    metadata = {"name": "evenodds_fight_v0", "render_modes": ["rgb_array"], "render_fps": 60}  # noqa: RUF012

    def __init__(
        self,
        opponent: str | None = None,
        fighters: tuple[str, str] = (ALL_ROUNDER, ALL_ROUNDER),
        frames_per_step: int = 1,
        reaction_frames: int = DEFAULT_REACTION_FRAMES,
        render_mode: str | None = None,
        content: Content | None = None,
        all_moves: bool = False,
    ) -> None:
        """With `all_moves` the spaces are ALL_ACTIONS and ALL_FEATURES, which begin as the usual ones do."""
        self._all_moves = all_moves
        self.actions, features = (ALL_ACTIONS, ALL_FEATURES) if all_moves else (ACTIONS, FEATURES)
        self._content = content or Content()
        self._rules = load_rules(self._content)
        _check_count("frames_per_step", frames_per_step, 1, self._rules.round_frames)
        _check_count("reaction_frames", reaction_frames, 0, SLOWEST_REACTION_FRAMES)
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise BadInput(f"render_mode is None or 'rgb_array', not {render_mode!r}")
        if len(fighters) != len(AGENTS):
            raise BadInput(f"fighters is a pair of names, not {fighters!r}")
        self.render_mode = render_mode
        self._kits = kit_named(self._content, fighters[0]), kit_named(self._content, fighters[1])
        self._frames_per_step, self._reaction_frames = frames_per_step, reaction_frames
        self._opponent_name = opponent
        self.opponent = self._new_opponent(seed=None)
        self.possible_agents = list(AGENTS[:1] if self.opponent else AGENTS)
        self.agents = []
        self.observation_spaces = {agent: Box(-1, 1, (len(features),)) for agent in self.possible_agents}
        self.action_spaces = {agent: Discrete(len(self.actions)) for agent in self.possible_agents}
        self.state_space = Box(-1, 1, (len(STATE_FEATURES),))
        self.metadata = self.metadata | {"render_fps": 60 / frames_per_step}
        self.fight = new_fight(*self._kits, self._rules)
        self._renderer: FightRenderer | None = None

    def observation_space(self, agent: str) -> Space[NDArray[np.float32]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Number]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Infos]:
        """The opponent remembers earlier rounds, unless a seed is given: that makes a new one."""
        if self.agents:
            self._finish()
        if seed is not None:
            self.opponent = self._new_opponent(int(seed))
        self.agents = self.possible_agents[:]
        self.fight = new_fight(*self._kits, self._rules)
        self._told = {agent: _Told(self._reaction_frames, self._all_moves) for agent in AGENTS}
        bots = self._told[AGENTS[0]], self.opponent or self._told[AGENTS[1]]
        self._controllers = [BotController(bot, self.fight, side) for side, bot in enumerate(bots)]
        for controller in self._controllers:
            controller.look()
        if self.render_mode:
            from .environment_render import FightRenderer  # only pictures need pygame

            self._renderer = self._renderer or FightRenderer(self._content, self._kits)
            self._renderer.begin(self.fight)
        return self._observe()

    def step(
        self, actions: Mapping[str, Number]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        """The reward is the change in the agent's lead, where a whole life bar is 1."""
        if not self.agents:
            raise BadInput("no round is under way: call reset first")
        for agent in self.agents:
            self._told[agent].action = _action_of(agent, actions.get(agent), self.actions)
        before = self._lead()
        for _ in range(self._frames_per_step):
            self._play_frame()
            if self.fight.outcome:
                break
        gain = (self._lead() - before) / FULL_LIFE
        observations, infos = self._observe()
        rewards = dict(zip(self.agents, (gain, -gain), strict=False))
        # The clock is one of the rules, and the agents see it, so running out of time is no truncation.
        terminations = dict.fromkeys(self.agents, self.fight.outcome is not None)
        truncations = dict.fromkeys(self.agents, False)
        if self.fight.outcome:
            self.agents = []
        return observations, rewards, terminations, truncations, infos

    def state(self) -> NDArray[np.float32]:
        return state_of(self.fight)

    def render(self) -> NDArray[np.uint8] | None:
        return self._renderer.picture() if self._renderer else None

    def _new_opponent(self, seed: int | None) -> Bot | None:
        name = self._opponent_name
        return None if name is None else make_player(self._content, name, self._kits[1], seed)

    def _play_frame(self) -> None:
        first, second = self._controllers
        events = step(self.fight, (first.press(), second.press()))
        if self._renderer:
            self._renderer.follow(self.fight, events)
        if self.fight.outcome:
            self._finish()
        else:
            first.look()
            second.look()

    def _finish(self) -> None:
        for controller in self._controllers:
            controller.finish()

    def _lead(self) -> int:
        return self.fight.p1.life - self.fight.p2.life

    def _observe(self) -> tuple[Observations, Infos]:
        observations, infos = {}, {}
        for agent, controller in zip(self.agents, self._controllers, strict=False):
            window = controller.window()
            seen, can_act = controller.observe(window or Window.GROUND), window is not None
            observations[agent] = features_of(seen, can_act, self._rules, self._all_moves)
            # A longer step may reach the frame in which the fighter is free again.
            allowed = workable(seen) if can_act or self._frames_per_step > 1 else {Action.STAND}
            mask = np.array([action in allowed for action in self.actions], np.int8)
            infos[agent] = {"seen": seen, "can_act": can_act, "action_mask": mask}
        return observations, infos


parallel_env = FightEnv  # PettingZoo's usual name


def env(*args: Any, **options: Any) -> AECEnv[str, NDArray[np.float32], Number | None]:
    """The same, with the agents taking turns to choose. It takes FightEnv's arguments."""
    parallel: ParallelEnv[str, NDArray[np.float32], Any] = FightEnv(*args, **options)
    return parallel_to_aec(parallel)


class SoloFightEnv(gymnasium.Env[NDArray[np.float32], Number]):
    """One agent against an `opponent`. The other options are FightEnv's."""

    metadata = FightEnv.metadata

    def __init__(self, opponent: str = "adaptive", render_mode: str | None = None, **options: Any) -> None:
        if opponent is None:
            raise BadInput("a single agent needs an opponent, such as 'adaptive'")
        self.parallel = FightEnv(opponent, render_mode=render_mode, **options)
        self.metadata, self.render_mode = self.parallel.metadata, render_mode
        self.observation_space = self.parallel.observation_space(AGENTS[0])
        self.action_space = self.parallel.action_space(AGENTS[0])
        self._mask = np.ones(len(self.parallel.actions), np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        observations, infos = self.parallel.reset(seed, options)
        self._mask = infos[AGENTS[0]]["action_mask"]
        return observations[AGENTS[0]], infos[AGENTS[0]]

    def step(self, action: Number) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        me = AGENTS[0]
        observations, rewards, terminations, truncations, infos = self.parallel.step({me: action})
        self._mask = infos[me]["action_mask"]
        return observations[me], rewards[me], terminations[me], truncations[me], infos[me]

    def action_masks(self) -> NDArray[np.bool_]:
        """The last info's mask, under the name that Stable-Baselines3's MaskablePPO asks for."""
        return self._mask.astype(bool)

    def render(self) -> Any:
        return self.parallel.render()


gymnasium.register(ID, f"{__name__}:SoloFightEnv")
pettingzoo.register("parallel", ID, parallel_env)
pettingzoo.register("aec", ID, env)


def _action_of(agent: str, asked: Number | None, actions: tuple[Action, ...]) -> Action:
    if isinstance(asked, Action):  # its own value counts from 1, and would pass for the next action's number
        return asked
    if asked is None or asked not in range(len(actions)):
        raise BadInput(f"{agent} needs an Action, or a number from 0 to {len(actions) - 1}, not {asked!r}")
    return actions[int(asked)]


def _check_count(name: str, count: int, least: int, most: int) -> None:
    if not isinstance(count, int) or not least <= count <= most:
        raise BadInput(f"{name} is a whole number from {least} to {most}, not {count!r}")
