"""Mods made for a test."""

from game.content import Content

CAMPAIGN = {
    "campaigns/ambush.toml": 'title = "Ambush"\nmissions = [\n  "ridge",\n]\n',
    "levels/ridge.txt": "name: The ridge\nP.....N.\n........\n",
    "assault/classes.toml": '[sniper]\nsign = "N"\nweapon = "shot"\nhealth = 1\npoints = 250\n',
}


def shipped(name, *changes):
    text = Content().file(name).text
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def fighter(key, *changes):
    names = ('"sola"', f'"{key}"', '"Sola"', f'"{key.title()}"', "order = 1", "order = 9")
    return {f"fighters/{key}.toml": shipped("fighters/sola.toml", *names, *changes)}


def write_mod(saves, name, files):
    for file, text in files.items():
        path = saves / "mods" / name / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="")
    return saves / "mods" / name
