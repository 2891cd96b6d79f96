"""Every number and switch of the rules. assets/fight/rules.toml holds them, and explains each.

A replay stores its own, so the bounds keep a damaged file from hanging the game. A field that is added
later needs a default with which the rules play as they did before.
"""

from typing import Annotated

from msgspec import Meta, Struct

from game.frame_rate import STEPS_PER_SECOND

MOST_ROUNDS = 7
LONGEST_ROUND = 99 * STEPS_PER_SECOND  # the clock has two digits
MOST_FRAMES = MOST_ROUNDS * LONGEST_ROUND

Frames = Annotated[int, Meta(ge=0, le=600)]
Duration = Annotated[int, Meta(ge=1, le=600)]
Length = Annotated[int, Meta(ge=1, le=200_000)]
Speed = Annotated[int, Meta(ge=1, le=10_000)]
Mana = Annotated[int, Meta(ge=0, le=10_000)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    most_rounds: Annotated[int, Meta(ge=1, le=MOST_ROUNDS)]
    round_frames: Annotated[int, Meta(ge=1, le=LONGEST_ROUND)]
    call_ticks: Duration
    finish_ticks: Duration
    slow_ticks: Frames
    slowdown: Duration

    wall: Length
    widest_gap: Length
    starting_gap: Length

    full_mana: Annotated[int, Meta(ge=1, le=10_000)]
    starting_mana: Mana
    mana_per_frame: Mana

    buffer_frames: Duration
    double_tap_frames: Frames
    stick_memory: Annotated[int, Meta(ge=3, le=32)]
    motion_step_frames: Frames
    motion_finish_frames: Frames
    special_tap_frames: Frames

    gravity: Annotated[int, Meta(ge=20, le=10_000)]
    jump_speed: Speed
    prejump_frames: Duration
    landing_frames: Duration
    dash_frames: Duration
    back_dash_frames: Duration
    dash_travel_frames: Duration
    slide_divisor: Annotated[int, Meta(ge=1, le=100)]
    slide_stop: Length

    push_box_top: Length
    push_box_taper: Length
    tucked_legs: Length
    limb_tip: Length
    limb_safe_frames: Frames

    cancel_frames: Frames
    super_freeze_frames: Duration
    projectile_range: Length
    projectile_frames: Duration

    combo_scaling: Annotated[tuple[Percent, ...], Meta(min_length=1, max_length=32)]
    counter_hit_stun: Frames
    chip_percent: Percent
    blocked_push_percent: Percent
    launch_speed: tuple[Speed, Speed]
    knock_out_launch_speed: tuple[Speed, Speed]
    knocked_down_frames: Duration
    get_up_frames: Duration

    escape_frames: Frames
    slam_frame: Duration
    throwing_frames: Duration
    break_frames: Duration
    break_push: Length
    grip_height: Length
    grab_protection_frames: Frames

    mana_interval: Duration = 1
    mana_for_hitting_percent: Percent = 0
    mana_for_being_hit_percent: Percent = 0
    mana_for_being_blocked_percent: Percent = 0
    mana_for_parrying: Mana = 0
    parry_recovery_frames: Frames = 0
    juggle_hits: Annotated[int, Meta(ge=0, le=10)] = 0
    juggle_speed: tuple[Speed, Speed] = (1, 1)
    early_rise_frames: Frames = 0
    air_move_height: Length = 1
    air_dash_frames: Duration = 1

    def scaled(self, damage: int, earlier_hits: int) -> int:
        """What a hit does at that place in a combo."""
        return damage * self.combo_scaling[min(earlier_hits, len(self.combo_scaling) - 1)] // 100

    def __post_init__(self) -> None:
        if self.starting_mana > self.full_mana:
            raise ValueError("starting_mana is more than full_mana")
        if self.slam_frame >= self.throwing_frames:
            raise ValueError("slam_frame must be less than throwing_frames")
