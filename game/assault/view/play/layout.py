"""How the screen is shared between the board, the HUD and the overlay."""

import pygame

from game.engine.graphics.theme import HEIGHT, WIDTH

PANEL = pygame.Rect(WIDTH - 290, 8, 282, HEIGHT - 16)
WINDOW = pygame.Rect(0, 88, WIDTH, 570)  # the board's, with the overlay off
REPLAY_WINDOW = pygame.Rect(0, 84, WIDTH, 536)  # above the replay's controls
HUD_WIDTH = 960


def beside_panel(window: pygame.Rect, shown: float = 1.0) -> pygame.Rect:
    """What is left of `window` when the panel has slid that share of the way in."""
    return window.move_to(width=round(window.width - shown * (WIDTH - PANEL.left + 4)))


def hud_column(window: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(window.centerx - HUD_WIDTH // 2, 0, HUD_WIDTH, HEIGHT)
