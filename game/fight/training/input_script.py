"""Input scripts, such as "down*3 down+strong_kick wait*20": one word a frame, for tests and pictures."""

from game.fight.rules.buttons import BY_NAME, Buttons
from game.fight.rules.commands import COMMANDS
from game.fight.rules.frame_data import Kit


def parse(script: str, facing: int = 1) -> list[Buttons]:
    """`forward` and `back` are as for a fighter who faces that way."""
    forward, back = ("right", "left")[::facing]
    names = BY_NAME | {"wait": 0, "forward": BY_NAME[forward], "back": BY_NAME[back]}
    frames = []
    for word in script.split():
        chord, _, count = word.partition("*")
        frames += [sum(names[name] for name in chord.split("+"))] * int(count or 1)
    return frames


def script_for(key: str, kit: Kit | None = None) -> str:
    """The buttons that start a move. That is one frame, but for the `kit`'s charged fireball."""
    if kit and key == "charged_fireball":
        return f"fireball*{kit.moves['fireball'].startup + kit.moves['fireball'].charge}"
    return str(COMMANDS[key])
