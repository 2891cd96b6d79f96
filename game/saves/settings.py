"""The player's settings."""

from typing import Annotated

import msgspec

from game.saves.controls import Bindings, default_bindings

Volume = Annotated[int, msgspec.Meta(ge=0, le=100, description="a whole number from 0 to 100")]
Speed = Annotated[int, msgspec.Meta(ge=50, le=100, description="a whole number from 50 to 100")]
RankLock = Annotated[int, msgspec.Meta(ge=0, le=13, description="a rank from 1 to 13, or 0 to adapt")]
DeadZone = Annotated[int, msgspec.Meta(ge=10, le=80, description="a whole number from 10 to 80")]
Relay = Annotated[
    str,
    msgspec.Meta(
        pattern=r"^(https?://\S{1,100})?$",
        description='an iroh relay such as "https://relay.example.org", or "" for the public ones',
    ),
]
Switch = Annotated[bool, msgspec.Meta(description="true or false")]


class Settings(msgspec.Struct):
    """Each description is both the comment in the file and what a wrong value is told."""

    master_volume: Volume = 80
    music_volume: Volume = 70
    effects_volume: Volume = 100
    full_screen: Switch = False
    vsync: Switch = True
    shake: Switch = True
    flashes: Switch = True
    rumble: Switch = True
    motions: Switch = True
    dead_zone: DeadZone = 35
    overlay: Switch = False
    game_speed: Speed = 100
    fight_rank: RankLock = 0
    assault_rank: RankLock = 0
    tactical_pace: Switch = False
    relay: Relay = ""
    profile: Annotated[str, msgspec.Meta(description="a profile's name, in quotes")] = ""
    players: tuple[Bindings, Bindings] = msgspec.field(default_factory=default_bindings)
