"""The settings screen."""

from game.engine.context import Context
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.engine.widgets.page import Page
from game.menus.key_bindings import ControlsScreen
from game.menus.setting_items import percentage, switch


def settings_screen(context: Context, back: Back) -> Scene:
    items = [
        percentage(context, "Volume", "master_volume", "Everything that you hear."),
        percentage(context, "Music", "music_volume", "The music's share of the volume."),
        percentage(context, "Effects", "effects_volume", "Hits, shots, the crowd and the menus."),
        switch(context, "Full screen", "full_screen", "F11 does the same, on any screen."),
        switch(
            context,
            "Vsync",
            "vsync",
            "Stops tearing. Off answers a little sooner. The game's speed is the same.",
        ),
        switch(context, "Screen shake", "shake", "Off keeps the picture still when something hits."),
        switch(context, "Flashes", "flashes", "On allows three a second at most. Off allows none."),
        percentage(
            context, "Game speed", "game_speed", "Slows both sides alike, in both modes.", range(50, 101, 10)
        ),
        switch(
            context,
            "Stick motions",
            "motions",
            "Off leaves special moves to their buttons, from the next match.",
        ),
        Item(
            "Controls",
            lambda: ControlsScreen(context, lambda: page),
            "Keys, pad buttons, rumble and dead zone.",
        ),
    ]
    page: Scene = Page(
        context, "Settings", items, back, "Applied and saved at once", width=620, size=28, rows=10
    )
    return page
