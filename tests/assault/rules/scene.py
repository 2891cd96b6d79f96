"""Short scripts that pin the rules: `play("P.E", "fire wait*60")`."""

from game.assault.rules.inputs import Button, Controls
from game.assault.rules.step import start, step
from tests.assault.shipped import (
    RULESET,
    parse,
)


class Scene:
    def __init__(self, drawing, settings="", ruleset=RULESET):
        self.mission = start(
            parse(settings.replace(";", "\n") + "\n" + drawing.replace(" ", "\n"), ruleset=ruleset)
        )
        self.player = self.mission.player
        self.enemies = list(self.mission.enemies)
        self.events = []

    def play(self, script, orders=None, aim=0):
        for word in script.split():
            names, _, frames = word.partition("*")
            buttons = Button(sum(Button[name.upper()] for name in names.split("+") if name != "wait"))
            for _ in range(int(frames or 1)):
                self.events += step(self.mission, Controls(buttons, aim), orders or {})
        return self

    def saw(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def play(drawing, script, orders=None, settings=""):
    return Scene(drawing, settings).play(script, orders)
