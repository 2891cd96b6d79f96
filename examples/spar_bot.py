"""A bot for Fight. Try it: evenodds spar examples/spar_bot.py:Poker"""

from ai.fighter import Action, Observation, Stance


class Poker:
    """Blocks what it sees coming, kicks what it can reach, and otherwise closes in."""

    reaction_frames = 15

    def act(self, seen: Observation) -> Action:
        if seen.fireball_distance is not None and seen.fireball_distance < 4:
            return Action.BLOCK
        if seen.foe.stance in (Stance.JUMPING, Stance.JUMP_ATTACKING) and seen.distance < 3:
            return Action.BLOCK
        if Action.FAST_KICK in seen.in_reach:
            return Action.FAST_KICK
        return Action.FIREBALL if seen.me.can_fireball and seen.distance > 4 else Action.APPROACH
