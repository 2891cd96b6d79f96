"""The screens on which profiles are chosen, created, renamed and deleted."""

from functools import partial

import pygame

from game.engine.context import Context
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm, TextEntry
from game.engine.widgets.menu import Item
from game.engine.widgets.page import SIDE, Page
from game.fight.ghosts.folder import delete_own_ghosts
from game.menus.progress import ProfileSummary, ProgressScreen
from game.saves import Profile
from game.saves.profile_list import MAX_NAME_LENGTH


class ProfileScreen(Page):
    def __init__(self, context: Context, back: Back) -> None:
        items = [
            Item(
                "Progress",
                lambda: ProgressScreen(context, self._refresh),
                "The level you have forced, over time.",
            ),
            Item(
                "Switch profile",
                lambda: ProfileList(context, self._refresh),
                "Each has its own opponent and records.",
            ),
            Item("New profile", self._ask_for_new, "For someone else who plays here."),
            Item("Rename", self._ask_for_name),
            Item("Reset opponent", self._ask_to_reset, "It forgets what it has learned about you."),
            Item("Delete profile", self._ask_to_delete),
        ]
        super().__init__(context, "", items, back, "Profile")
        self._refresh()

    def _refresh(self) -> Scene:
        self.title = self.context.profile.name
        self._summary = ProfileSummary(self.context.profile, self.context.content)
        return self

    def _ask_for_new(self) -> None:
        def create(name: str) -> Scene:
            self.context.saves.profile = self.context.saves.profiles.create(name)
            return self._refresh()

        self.dialog = TextEntry(self.context, "Name the new profile", "", create, MAX_NAME_LENGTH)

    def _ask_for_name(self) -> None:
        def rename(name: str) -> Scene:
            self.context.saves.profiles.rename(self.context.profile, name)
            self.context.saves.save_settings()
            return self._refresh()

        self.dialog = TextEntry(self.context, "Rename this profile", self.title, rename, MAX_NAME_LENGTH)

    def _ask_to_reset(self) -> None:
        def reset() -> Scene:
            self.context.profile.reset_learning()
            self.context.toast("The opponent has forgotten you.")
            return self._refresh()

        detail = "It forgets your habits and your level. Your belt, history and campaign stay."
        self.dialog = Confirm(self.context, "Reset the opponent?", detail, "Reset", reset)

    def _ask_to_delete(self) -> None:
        def delete() -> Scene:
            saves = self.context.saves
            delete_own_ghosts(saves)
            saves.profiles.delete(saves.profile)
            saves.profile = saves.profiles.all[0]
            return self._refresh()

        detail = "Its belt, history, campaign, ghosts and opponent go with it. This cannot be undone."
        self.dialog = Confirm(self.context, f"Delete {self.title}?", detail, "Delete", delete)

    def draw_side(self, canvas: pygame.Surface) -> None:
        self._summary.draw(canvas, SIDE)


class ProfileList(Page):
    def __init__(self, context: Context, back: Back) -> None:
        profiles = context.saves.profiles.all
        self._summaries = [ProfileSummary(profile, context.content) for profile in profiles]
        items = [
            Item(profile.name, partial(self._switch, profile), value=partial(self._mark, profile))
            for profile in profiles
        ]
        super().__init__(context, "Who is playing?", items, back, "Profile", width=500, size=30, rows=9)
        self.menu.index = profiles.index(context.profile)

    def _mark(self, profile: Profile) -> str:
        return "Playing" if profile is self.context.profile else ""

    def _switch(self, profile: Profile) -> Scene:
        self.context.saves.profile = profile
        return self.back()

    def draw_side(self, canvas: pygame.Surface) -> None:
        self._summaries[self.menu.index].draw(canvas, SIDE)
