"""The adaptive fighter's rank controller, for each way of adapting and each Challenge."""

from typing import Literal

from ai.adaptive import RANKS, Adaptation, FairController

Adapting = Literal["fair", "close", "rounds"]
Challenge = Literal["gentle", "even", "fierce"]

NEW_PLAYER_LEVEL = 8.0
STARTING_LEVELS = {"new": 11.0, "some": NEW_PLAYER_LEVEL, "veteran": 6.0}
MARGINS = {"gentle": -0.07, "even": 0.0, "fierce": 0.06}  # the lead that the opponent aims for
ADAPTATIONS = {
    "fair": Adaptation(),
    "close": Adaptation(step=RANKS, reach=RANKS, urgency=9, earned_share=0),
    "rounds": Adaptation(reach=0),
}
CLOSE_ANSWERED_LEAD = 15  # life points: for a close finish it presses a habit less


def controller_for(
    adapting: Adapting = "fair",
    challenge: Challenge = "even",
    level: float = NEW_PLAYER_LEVEL,
    rounds: int = 0,
    band: tuple[float, float] = (1, RANKS),
) -> FairController:
    """`rounds` is how many the level has been learned from."""
    return FairController(level, MARGINS[challenge], band, adaptation=ADAPTATIONS[adapting], contests=rounds)
