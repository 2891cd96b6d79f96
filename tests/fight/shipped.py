"""The shipped content and rules, for the tests."""

from game.content import Content
from game.fight.roster import load_rules, roster

CONTENT = Content()
RULES = load_rules(CONTENT)
ROSTER = roster(CONTENT)
