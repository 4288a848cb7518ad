"""Check this system's build against its limits, and pack it: python -m tools.build_archive BUILT RELEASE"""

import argparse
import hashlib
import platform
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from game import __version__
from tools.build_contents import LICENCES, RELEASE_FILES, ROOT, licences
from tools.make_icons import write_icons

MEGABYTE = 1_000_000
LARGEST_ON_WINDOWS, LARGEST_ON_LINUX = 25 * MEGABYTE, 40 * MEGABYTE
NEWEST_GLIBC = (2, 28)
CHECKSUMS = "SHA256SUMS"


class Unfit(Exception):
    """A build that must not be released, and why."""


def check_size(path: Path, limit: int) -> None:
    size = path.stat().st_size
    if size > limit:
        raise Unfit(f"{path.name} is {size / MEGABYTE:.1f} MB, and the limit is {limit // MEGABYTE} MB.")
    print(f"{path.name}: {size / MEGABYTE:.1f} MB")


def check_glibc(headers: str) -> None:
    """`headers` is what `objdump -p` prints for the executable and every library in it."""
    floor = max((int(major), int(minor)) for major, minor in re.findall(r"GLIBC_(\d+)\.(\d+)", headers))
    needs = f"needs glibc {floor[0]}.{floor[1]}"
    if floor > NEWEST_GLIBC:
        raise Unfit(f"This build {needs}, which older systems lack. Make it with tools/build_linux.sh.")
    print(f"payme: {needs}")


def write_checksums(release: Path) -> None:
    """For every file in the folder, in the format that `sha256sum --check` reads."""
    packed = sorted(path for path in release.iterdir() if path.is_file() and path.name != CHECKSUMS)
    lines = [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}\n" for path in packed]
    (release / CHECKSUMS).write_text("".join(lines), encoding="utf-8", newline="\n")


def pack_linux(built: Path, folder: Path, release: Path) -> None:
    # A folder, because one file would unpack itself at every launch.
    shutil.copytree(built / "payme-folder", folder, symlinks=True, dirs_exist_ok=True)
    check_glibc(_library_headers(folder))
    icons = folder.parent / "icons"
    write_icons(icons)
    for path in (icons / "payme.png", RELEASE_FILES / "add-to-menu.sh"):
        shutil.copy(path, folder)
    packed = release / f"PayMe-{__version__}-linux-{platform.machine()}.tar.gz"
    with tarfile.open(packed, "w:gz") as archive:
        archive.add(folder, folder.name, filter=_for_anyone)
    check_size(packed, LARGEST_ON_LINUX)


def pack_windows(built: Path, folder: Path, release: Path) -> None:
    check_size(built / "PayMe.exe", LARGEST_ON_WINDOWS)
    # The default way to copy calls a function that wine 8 lacks.
    shutil.copytree(built / "PayMe", folder, copy_function=shutil.copy, dirs_exist_ok=True)
    # Windows unpacks a zip into a folder of its own, so there is none inside.
    zipped = shutil.make_archive(str(release / f"PayMe-{__version__}-windows"), "zip", folder)
    check_size(Path(zipped), LARGEST_ON_WINDOWS)
    shutil.copy(built / "PayMe.exe", release)
    shutil.copy(folder / LICENCES, release / f"PayMe.exe-{LICENCES}")


def pack_macos(built: Path, folder: Path, release: Path) -> None:
    # ditto keeps the links and the signature that an app will not start without.
    subprocess.run(["ditto", built / "Pay Me.app", folder / "Pay Me.app"], check=True)
    zipped = release / f"PayMe-{__version__}-macos-{platform.machine()}.zip"
    subprocess.run(["ditto", "-c", "-k", "--sequesterRsrc", "--keepParent", folder, zipped], check=True)


def _library_headers(folder: Path) -> str:
    programs = [folder / "payme", *folder.rglob("*.so*")]
    return subprocess.run(["objdump", "-p", *programs], check=True, capture_output=True, text=True).stdout


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    """Without the builder's name or umask."""
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    entry.mode = 0o755 if entry.mode & 0o100 or entry.name.endswith(".sh") else 0o644
    return entry


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("built", type=Path, help="the folder that PyInstaller wrote")
    parser.add_argument("release", type=Path, help="where to put the files that players download")
    arguments = parser.parse_args()
    pack = {"win32": pack_windows, "darwin": pack_macos}.get(sys.platform, pack_linux)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "PayMe")
        folder.mkdir()
        (folder / LICENCES).write_text(licences(), encoding="utf-8")
        shutil.copy(ROOT / "docs" / "starting.md", folder / "How to start.txt")
        try:
            arguments.release.mkdir(parents=True, exist_ok=True)
            pack(arguments.built, folder, arguments.release)
        except (Unfit, OSError) as problem:
            parser.exit(2, f"{problem}\n")
    write_checksums(arguments.release)


if __name__ == "__main__":
    main()
