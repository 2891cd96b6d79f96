"""What a bot chooses between stages."""

from random import Random

from game.assault.cpu.bots.gear import tools_needed
from game.assault.cpu.bots.skilled import SKILLS
from game.assault.rules.inputs import Button
from game.assault.rules.ruleset import load_ruleset
from game.content import Content

from ..chance import shuffled
from .gear import changed, upgrades, weapons
from .plan import offers
from .state import Run, upgrades_on_offer, with_route, with_upgrade

BADLY_HURT = 2  # wounds


def first_run(content: Content, seed: int) -> Run:
    """Seeds take the weapons in turn."""
    names = list(weapons(content))
    return Run(seed, names[seed % len(names)])


def choose(content: Content, run: Run, bot: str) -> Run:
    """Any upgrade whose buttons it uses. Then a cure if it is hurt, and otherwise the best reward."""
    tools, known = SKILLS[bot].tools if bot in SKILLS else Button.NONE, upgrades(content)

    def is_wasted(name: str) -> bool:
        return bool(tools_needed(changed(load_ruleset(content), [known[name]])) & ~tools)

    while offered := upgrades_on_offer(content, run):
        run = with_upgrade(run, min(shuffled(Random(f"{run.seed}/{run.upgrades}"), offered), key=is_wasted))
    if run.route is not None:
        return run
    rewards = [offer.reward for offer in offers(content, run.seed, run.stage)]
    if run.wounds >= BADLY_HURT:
        best = max(rewards, key=lambda reward: (reward.heals, -reward.squad_percent))
    else:
        best = max(rewards, key=lambda reward: (reward.armour, reward.picks, reward.heals))
    return with_route(run, rewards.index(best))
