"""Each turn's game as a file that Gambit opens."""

from pathlib import Path

from ai.nash import to_nfg
from ai.squad import MAX_TABLE_NPCS, Move, Turn
from game.errors import BadInput


def prepare_folder(folder: Path, npcs: int) -> None:
    if npcs > MAX_TABLE_NPCS:
        raise BadInput(f"--export-games takes squads of at most {MAX_TABLE_NPCS}, and this one has {npcs}")
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write games to {folder}: {error.strerror}") from error


def write_game(folder: Path, number: int, turn: Turn) -> None:
    game = turn.game
    players = [f"NPC {index + 1}" for index in range(game.size)]
    moves = [[Move(move).label for move in legal] for legal in game.legal_moves]
    path = folder / f"turn-{number:03}.nfg"
    try:
        path.write_text(to_nfg(game.table(), f"Turn {number}", players, moves), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
