"""The report of an unexpected error."""

import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

from game.saves.files import write_atomically


def write_crash_log(error: BaseException, folder: Path | None) -> Path | None:
    """Write to `logs/` in the saves `folder`, else among temporary files. None if neither can be done."""
    name = time.strftime("evenodds-crash-%Y%m%d-%H%M%S.log")
    system = f"Python {platform.python_version()} on {platform.platform()}\n\n"
    report = (system + "".join(traceback.format_exception(error))).encode(errors="backslashreplace")
    if folder:
        with suppress(OSError):
            write_atomically(folder / "logs" / name, report)
            return folder / "logs" / name
    with suppress(OSError):
        path = Path(tempfile.gettempdir(), name)
        write_atomically(path, report)
        return path
    return None
