"""Makes a ghost file from replay files."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from game.content import Content
from game.errors import BadInput
from game.fight.cpu.ghost_file import SUFFIX, encode_ghost, is_ghost_file
from game.fight.ghosts.description import habit_words
from game.fight.ghosts.learning import examples_in, kit_of, latest, learn_ghost, rating_of
from game.fight.replay import MatchPlayback, MatchReplay
from game.saves import read_header, write_atomically
from game.saves.profile_list import MAX_NAME_LENGTH


def run(
    content: Content, paths: Sequence[Path], side: int, out: Path, name: str | None, rate: bool, seed: int
) -> None:
    if not is_ghost_file(out.name):
        raise BadInput(f"--out {out}: a ghost's file name ends in {SUFFIX}")
    replays = [_read(path) for path in paths]
    if name is None:
        name = replays[-1].profiles[side] or out.stem[:MAX_NAME_LENGTH]
    if not (name.strip() and name.isprintable() and len(name) <= MAX_NAME_LENGTH):
        raise BadInput(f"a ghost's name is 1 to {MAX_NAME_LENGTH} plain characters; give one with --name")
    fighter = Counter(replay.setup.kits[side].key for replay in replays).most_common(1)[0][0]
    if not (0 < len(fighter) <= 40 and fighter.isprintable()):
        raise BadInput("the fighter in these replays has no usable key")
    parts, rounds = zip(*(examples_in(replay, side) for replay in replays), strict=True)
    ghost = learn_ghost(content, name, fighter, latest(parts), sum(rounds), seed)
    if rate:
        ghost = replace(ghost, rating=rating_of(content, ghost, seed))
    try:
        write_atomically(out, encode_ghost(ghost))
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from error
    kit = kit_of(content, ghost)
    rating = f" It plays as well as rank {ghost.rating}." if ghost.rating else ""
    print(f"Wrote {out}: {ghost.title}, as {kit.name}. Rounds learned from: {ghost.rounds}.{rating}")
    for habit in ghost.habits:
        print("  {}: {} ({} of {})".format(*habit_words(habit, kit), habit.times, habit.total))


def _read(path: Path) -> MatchReplay:
    if read_header(path).mode != "fight":
        raise BadInput(f"{path} is a replay of Assault; a ghost learns from Fight")
    return MatchPlayback.of_file(path).replay
