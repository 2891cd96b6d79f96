"""The `evenodds` command."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from io import TextIOWrapper
from typing import NoReturn, TextIO

from game.cli import commands
from game.errors import BadInput

BROKEN_PIPE_STATUS, BAD_INPUT_STATUS, INTERRUPTED_STATUS = 1, 2, 130


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # The arrays are small, and idle threads of numpy's linear algebra would spin beside the game.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe's encoding may lack a dash, or a level's name
    try:
        try:
            status = commands.run(sys.argv[1:] if arguments is None else arguments)
        finally:
            _flush(sys.stdout)
    except BadInput as error:
        _refuse(str(error))
    except BrokenPipeError:
        status = BROKEN_PIPE_STATUS
    except OSError as error:  # such as a full disk
        _refuse(f"{error.filename or 'cannot write the output'}: {error.strerror or error}")
    except KeyboardInterrupt:
        status = INTERRUPTED_STATUS
    sys.exit(status)


def _flush(stream: TextIO | None) -> None:
    """Write what is buffered. If that fails, discard it, or Python would try again as it exits."""
    if stream:  # a game started from an icon may have none
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            raise


def _refuse(cause: str) -> NoReturn:
    with suppress(OSError):  # standard error may be on the full disk too
        try:
            print("evenodds:", *cause.splitlines(), file=sys.stderr)
        finally:
            _flush(sys.stderr)
    sys.exit(BAD_INPUT_STATUS)
