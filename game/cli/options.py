"""Options that several commands take."""

from typing import Annotated

from typer import Option

MAX_SEED = 2**32 - 1

_SEED = Option(min=0, max=MAX_SEED, metavar="N", help="Fix all chance.")
Seed = Annotated[int, _SEED]
SeedOrChance = Annotated[int | None, _SEED]
