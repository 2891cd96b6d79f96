"""The shipped content, and the functions that take it, with it filled in."""

from functools import partial

from game.assault.cpu.callouts import load_callouts
from game.assault.modes import campaign, level_generator, stress_level
from game.assault.rules import level
from game.assault.rules.ruleset import load_ruleset
from game.assault.session import MissionSession
from game.content import Content

CONTENT = Content()
RULESET = load_ruleset(CONTENT)
CALLOUTS = load_callouts(CONTENT)
CAMPAIGN = campaign.campaigns(CONTENT)[0]

parse = partial(level.parse, ruleset=RULESET)
read_level = partial(level.read_level, ruleset=RULESET)
load_level = partial(level.load_level, CONTENT)
generate = partial(level_generator.generate, CONTENT)
crowd = partial(stress_level.crowd, RULESET)
new_session = partial(MissionSession, CONTENT)
