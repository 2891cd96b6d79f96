"""The shipped content and rules, for the tests."""

from game.content import Content
from game.engine.graphics.art import Art
from game.fight.roster import load_rules, roster

CONTENT = Content()
ART = Art(CONTENT)
RULES = load_rules(CONTENT)
ROSTER = roster(CONTENT)
