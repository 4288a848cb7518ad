"""The sound effects, as WAV files made by tools/make_sounds.py."""

from importlib.resources import files

FOLDER = "audio"
SOUNDS = (
    "shuffle", "deal", "slide", "place", "pick", "flip", "meld", "refuse",
    "click", "tick", "chip", "chips", "chime", "call", "win",
)  # fmt: skip


def takes(name: str) -> list[bytes]:
    """The contents of the sound's files. Playing a different take each time keeps it from wearing."""
    recordings = sorted((files("assets") / FOLDER).iterdir(), key=lambda file: file.name)
    found = [file.read_bytes() for file in recordings if file.name.startswith(f"{name}-")]
    if not found:
        raise KeyError(f"There is no sound called {name!r}")
    return found
