"""Where a spreadsheet is put."""

from itertools import count
from pathlib import Path

from game.core.errors import GameError
from game.storage import disk
from game.storage.notices import cause_of
from game.text.messages import msg, sentences


def save(folder: Path, stem: str, data: bytes) -> Path:
    """Never over another file. Raises GameError."""
    paths = (folder / (f"{stem} ({n}).csv" if n > 1 else f"{stem}.csv") for n in count(1))
    try:
        disk.write(path := next(each for each in paths if not each.exists()), data)
    except OSError as error:
        refusal = msg("Nothing was saved in {folder}.", folder=str(folder))
        raise GameError(sentences(refusal, cause_of(error))) from None
    return path.absolute()
