"""Reads keys by their position on the keyboard, whatever is printed on them."""

import pygame

from game.engine.input.controls import repeats_after
from game.saves.controls import KEYS

SCANCODES = {
    **KEYS,
    "enter": pygame.KSCAN_RETURN,
    "keypad_enter": pygame.KSCAN_KP_ENTER,
    "escape": pygame.KSCAN_ESCAPE,
    "tab": pygame.KSCAN_TAB,
    **{f"f{number + 1}": pygame.KSCAN_F1 + number for number in range(12)},
}
NAMES = {code: name for name, code in SCANCODES.items()}
SHORT_WORDS = {"escape": "Esc", "keypad": "Num", "delete": "Del", "page": "Pg"}
LETTERS = range(0x21, 0x500)  # Latin, Greek and Cyrillic, which the fonts can show


class Keyboard:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self._pressed: list[str] = []
        self._shortcuts: list[str] = []
        self._text = ""
        self._repeating: tuple[str, str] | None = None  # a key and its shortcut
        self._frames_held = 0
        self._printed: dict[int, str] | None = None

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTINPUT:
            self._text += event.text
        elif event.type == pygame.KEYMAPCHANGED:
            self._printed = None
        elif event.type == pygame.KEYUP:
            self.held.discard(NAMES.get(event.scancode, ""))
        elif event.type == pygame.KEYDOWN and (name := NAMES.get(event.scancode)) and name not in self.held:
            if name in ("tab", "enter") and event.mod & (pygame.KMOD_ALT | pygame.KMOD_GUI):
                # Alt+Tab is the desktop's, and Alt+Enter is full screen, as in other games.
                self._pressed += ["f11"] * (name == "enter")
                return
            self.held.add(name)
            self._pressed.append(name)
            self._shortcuts.append(_shortcut(name, event))
            self._repeating, self._frames_held = (name, self._shortcuts[-1]), 0

    def take(self) -> tuple[tuple[str, ...], tuple[str, ...], str]:
        """The keys pressed, the shortcuts and the text since the last step."""
        if self._repeating and self._repeating[0] in self.held and repeats_after(self._frames_held):
            self._shortcuts.append(self._repeating[1])
        self._frames_held += 1
        taken = tuple(self._pressed), tuple(self._shortcuts), self._text
        self._pressed, self._shortcuts, self._text = [], [], ""
        return taken

    def label(self, name: str) -> str:
        """What is printed on the key in the player's own layout."""
        if self._printed is None:
            self._printed = _printed_letters()
        if letter := self._printed.get(SCANCODES[name]):
            return letter
        return " ".join(SHORT_WORDS.get(word, word.capitalize()) for word in name.split("_"))


def _printed_letters() -> dict[int, str]:
    # Indexed by a letter, this tuple looks up its key in the current layout: pygame's only way to ask.
    scancode_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    letters = {scancode_of[code]: chr(code) for code in LETTERS if chr(code).isprintable()}
    return {code: letter.upper() if len(letter.upper()) == 1 else letter for code, letter in letters.items()}


def _shortcut(name: str, event: pygame.Event) -> str:
    """Ctrl+Z follows the printed Z, or the US position where the layout has no Latin letters."""
    letter = chr(event.key) if ord("a") <= event.key <= ord("z") else name
    ctrl = "ctrl+" if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) else ""
    return ctrl + ("shift+" if event.mod & pygame.KMOD_SHIFT else "") + letter
