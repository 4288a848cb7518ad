"""What goes into a standalone build, and what stays out. build.spec reads it."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path, PurePath

from assets import fonts
from game import __version__

ROOT = Path(__file__).resolve().parent.parent
RELEASE_FILES = ROOT / "tools" / "release"
PACKAGES = ("assets", "game", "payme", "phones", "scenes")
LICENCES = "LICENCES.txt"

# Libraries import these only if they are there. Each would bring a native library, or megabytes of code.
UNUSED_MODULES = [
    "_bz2", "_decimal", "_hashlib", "_lzma", "_ssl", "_uuid", "_wmi", "_zstd", "bz2", "curses",
    "doctest", "lzma", "numpy", "pkg_resources", "pydoc", "pyexpat", "readline", "setuptools", "sqlite3",
    "ssl", "tkinter", "unittest", "xmlrpc", "yaml",
]  # fmt: skip
_LEFT_OUT = re.compile(
    # pygame's default font, which the game never uses.
    r"freesansbold\.ttf"
    # Every Linux desktop has these, and a copy older than its own can break its graphics driver.
    r"|lib(stdc\+\+|gcc_s)\.so.*"
    # Part of Windows since version 10.
    r"|api-ms-win-.*|ucrtbase\.dll",
    re.IGNORECASE,
)
_LICENCE_NAME = re.compile(r"(LICEN[CS]E|LGPL).*")
_LIBRARIES = (
    "font-source-sans-pro",
    "font-source-serif-pro",
    "pygame-ce",
    "msgspec",
    "platformdirs",
    "charset-normalizer",
    "filelock",
    "waitress",
    "segno",
    "ifaddr",
    "accesskit",
    "polib",
)


def modules() -> list[str]:
    """Every module of ours, since screens, tables and commands are imported by name, and the fonts'."""
    ours = [path.with_suffix("") for path in _our_files() if path.suffix == ".py"]
    names = [".".join(path.parts).removesuffix(".__init__") for path in ours if path.name != "__main__"]
    return [*names, *sorted({package for package, _ in fonts.FILES.values()})]


def data_files() -> list[tuple[str, str]]:
    """Each file that is not code, and its folder in the build."""
    ours = [(str(ROOT / path), str(path.parent)) for path in _our_files() if path.suffix != ".py"]
    faces = [(str(files(home) / "files" / name), f"{home}/files") for home, name in fonts.FILES.values()]
    return ours + faces


def is_shipped(name: str) -> bool:
    """Whether a file that PyInstaller found belongs in the build."""
    return not _LEFT_OUT.fullmatch(PurePath(name).name)


def licences() -> str:
    """The licence of everything bundled. Raises FileNotFoundError rather than leave one out."""
    preface = (RELEASE_FILES / "licences-preface.txt").read_text(encoding="utf-8")
    rule = "=" * 78
    sections = [
        f"{rule}\n{name}\n{rule}\n\n{path.read_text(encoding='utf-8').strip()}\n"
        for name, path in _licence_files()
    ]
    return "\n".join([f"Pay Me {__version__}\n", preface, *sections])


def _our_files() -> Iterator[Path]:
    for package in PACKAGES:
        for path in sorted((ROOT / package).rglob("*")):
            inside = path.relative_to(ROOT)
            if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in inside.parts):
                yield inside


def _licence_files() -> Iterator[tuple[str, Path]]:
    for name in _LIBRARIES:
        library = distribution(name)
        found = [Path(file.locate()) for file in library.files or () if _LICENCE_NAME.fullmatch(file.name)]
        if name == "accesskit":  # it is offered under MIT, and its parts from Chromium have their own
            found = [path for path in found if path.name == "LICENSE-MIT"]
            yield (
                "accesskit, parts from Chromium",
                _first(name, *(path.with_name("LICENSE.chromium") for path in found)),
            )
        yield f"{name} {library.version}", _first(name, *found)
    prefix, standard_library = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    places = (standard_library / "LICENSE.txt", prefix / "LICENSE.txt", prefix / "LICENSE_PYTHON.txt")
    yield f"Python {sys.version.split()[0]}", _first("Python", *places)
    # The wheels carry these libraries without their licences.
    for path in sorted((RELEASE_FILES / "licences").iterdir(), key=lambda path: path.name.lower()):
        yield path.stem, path


def _first(owner: str, *paths: Path) -> Path:
    for path in paths:
        if path.is_file():
            return path
    raise FileNotFoundError(f"The licence of {owner} is missing, and a build must carry it.")
