"""The menu pages of online play: each has a panel that says what is happening."""

from collections.abc import Callable, Sequence
from contextlib import suppress

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EDGE, EMBER, GOLD, MUTED, PAPER, TEAL, WELL
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE, Page
from game.errors import BadInput
from game.fight.online.link import Link
from game.frame_rate import STEPS_PER_SECOND

PADDING = 28
ROOM = SIDE.width - 2 * PADDING
LEFT = SIDE.x + PADDING
WORD_SIZE, LINE_HEIGHT = 23, 28
CODE_SIZE, CODE_LINES = 20, 5
PRIVACY = "The invitation holds your network address, so send it only to your friend. It works once."

Follow = Callable[[], Scene | None]  # steps the connection, and gives the next screen if it is time for one


class PanelPage(Page):
    def __init__(
        self, context: Context, title: str, items: Sequence[Item], back: Back, heading: str, words: str
    ) -> None:
        super().__init__(context, title, items, back, "Fight a friend", width=490)
        self.heading, self.words, self._color = heading, words, GOLD

    def warn(self, heading: str, words: str) -> None:
        self.heading, self.words, self._color = heading, words, EMBER
        self.context.audio.play("refuse")

    def draw_side(self, canvas: pygame.Surface) -> None:
        self.draw_panel(canvas)

    def draw_panel(self, canvas: pygame.Surface, extra_height: int = 0) -> int:
        """Return the y below the words."""
        height = 96 + LINE_HEIGHT * len(text.wrap(self.words, ROOM, WORD_SIZE)) + extra_height
        shapes.panel(canvas, SIDE.move_to(height=height))
        heading = text.fit(self.heading, ROOM, 34, "Bold")
        text.write(canvas, heading, (LEFT, SIDE.y + 20), 34, self._color, "Bold")
        return text.paragraph(canvas, self.words, (LEFT, SIDE.y + 70), ROOM, WORD_SIZE, PAPER)


class JoinPage(PanelPage):
    def __init__(self, context: Context, join: Callable[[str], Scene], back: Back) -> None:
        items = [Item("Paste and join", self._paste, "Ctrl+V does the same."), Item("Back", back)]
        words = (
            "Your friend chooses Host and sends you an invitation. Copy it, then paste it here.\n\n"
            "Your friend’s game will learn your network address and your profile’s name."
        )
        super().__init__(context, "Join", items, back, "Copy the invitation", words)
        self._join = join

    def shortcut(self, inputs: Input) -> Scene | None:
        return self._paste() if "ctrl+v" in inputs.shortcuts else None

    def _paste(self) -> Scene | None:
        pasted = ""
        with suppress(pygame.error, UnicodeError):  # it holds something other than text
            pasted = pygame.scrap.get_text()
        try:
            return self._join(pasted)
        except BadInput as error:
            self.warn("Could not join", str(error) if pasted else "Nothing is copied. Copy the invitation.")
            return None


class WaitingPage(PanelPage):
    """Until the two games have met."""

    def __init__(
        self, context: Context, title: str, items: Sequence[Item], follow: Follow, cancel: Back, words: str
    ) -> None:
        super().__init__(context, title, [*items, Item("Cancel", cancel)], cancel, "", words)
        self._follow, self._age = follow, 0

    @property
    def pace(self) -> float:
        return 1.0

    @property
    def status(self) -> str:
        return "Calling the host"

    def step(self, inputs: Input) -> Scene:
        self._age += 1
        self.heading = self.status + "." * (2 * self._age // STEPS_PER_SECOND % 4)
        self.context.audio.music("menu")
        return self._follow() or super().step(inputs)


class HostPage(WaitingPage):
    def __init__(self, context: Context, link: Link, follow: Follow, spar: Back, cancel: Back) -> None:
        items = [
            Item("Copy the invitation", self._copy, "Then paste it into any chat. Ctrl+C does the same."),
            Item(
                "Spar while you wait", spar, "Against the adaptive fighter. It ends when your friend joins."
            ),
        ]
        super().__init__(context, "Host", items, follow, cancel, PRIVACY)
        self._link, self._copied = link, False

    @property
    def status(self) -> str:
        return "Waiting for your friend" if self._link.invitation else "Making an invitation"

    def shortcut(self, inputs: Input) -> Scene | None:
        if "ctrl+c" in inputs.shortcuts:
            self._copy()
        return None

    def _copy(self) -> None:
        if not self._link.invitation:
            raise BadInput("The invitation is not ready yet.")
        try:
            pygame.scrap.put_text(self._link.invitation)
        except pygame.error as error:
            raise BadInput("There is no clipboard here. `evenodds host` prints the invitation.") from error
        self._copied = True

    def draw_side(self, canvas: pygame.Surface) -> None:
        lines = text.wrap(self._link.invitation, ROOM - 32, CODE_SIZE)
        if len(lines) > CODE_LINES:
            lines = (*lines[: CODE_LINES - 1], lines[CODE_LINES - 1][:-3] + text.ELLIPSIS)
        height = 24 + 24 * len(lines)
        box = pygame.Rect(LEFT, self.draw_panel(canvas, height + 48) + 16, ROOM, height)
        shapes.box(canvas, box, WELL, outline=TEAL if self._copied else EDGE)
        text.paragraph(canvas, "\n".join(lines), (box.x + 16, box.y + 11), ROOM, CODE_SIZE, MUTED)
        note, color = ("Copied. Now send it.", TEAL) if self._copied else ("Not copied yet.", MUTED)
        text.write(canvas, note, (LEFT, box.bottom + 10), 22, color, "SemiBold")
