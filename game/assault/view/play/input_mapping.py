"""Turns keys, pad and mouse into the rules' buttons."""

import pygame

from game.assault.rules.grid import offset
from game.assault.rules.inputs import Button, Controls
from game.assault.rules.shooting import targets
from game.assault.rules.state import Mission
from game.assault.view.board.camera import BoardCamera
from game.engine.input.controls import Click, Control, Input

BUTTONS = {Control[name]: button for name, button in Button.__members__.items() if button}


class MissionInputMapper:
    def __init__(self) -> None:
        self._mouse_aims = False

    def controls(self, inputs: Input, mission: Mission, camera: BoardCamera) -> Controls:
        buttons, mouse = Button.NONE, inputs.mouse
        for control in inputs.held & BUTTONS.keys():
            buttons |= BUTTONS[control]
        if Click.LEFT in mouse.held:
            buttons |= Button.FIRE
        if Click.RIGHT in mouse.held:
            buttons |= Button.DASH
        if Click.MIDDLE in mouse.held:
            buttons |= Button.GADGET
        # The mouse aims until the player fires or picks a target without it.
        if mouse.moved or mouse.held:
            self._mouse_aims = True
        elif inputs.aim or inputs.pressed & {Control.FIRE, Control.NEXT_TARGET}:
            self._mouse_aims = False
        return Controls(buttons, self._aim(inputs, mission, camera))

    def _aim(self, inputs: Input, mission: Mission, camera: BoardCamera) -> int:
        if not (inputs.aim or self._mouse_aims) or not (enemies := targets(mission)):
            return 0
        if inputs.aim:
            stick, here = pygame.Vector2(inputs.aim), mission.player.tile
            return max(
                enemies, key=lambda enemy: pygame.Vector2(offset(here, enemy.tile)).normalize() * stick
            ).id
        pointer = pygame.Vector2(camera.place_at(inputs.mouse.at))
        return min(enemies, key=lambda enemy: pointer.distance_to(enemy.tile)).id
