"""Mods: folders in the saves that add content. See docs/mods.md."""
