"""Write the application's icon in each system's format: python -m tools.make_icons FOLDER"""

import argparse
import io
import struct
from pathlib import Path

import pygame

from assets.logo import app_icon

ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
ICNS_SIZES = {
    b"ic07": 128,
    b"ic08": 256,
    b"ic09": 512,
    b"ic10": 1024,
    b"ic11": 32,
    b"ic12": 64,
    b"ic13": 256,
    b"ic14": 512,
}


def write_icons(folder: Path) -> None:
    """Write payme.ico, payme.icns and payme.png, making the folder if need be."""
    pictures = {size: _png(size) for size in {*ICO_SIZES, *ICNS_SIZES.values()}}
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "payme.ico").write_bytes(_ico(pictures))
    (folder / "payme.icns").write_bytes(_icns(pictures))
    (folder / "payme.png").write_bytes(pictures[256])


def _png(size: int) -> bytes:
    file = io.BytesIO()
    pygame.image.save(app_icon(size), file, "icon.png")
    return file.getvalue()


def _ico(pictures: dict[int, bytes]) -> bytes:
    directory = struct.pack("<3H", 0, 1, len(ICO_SIZES))
    offset = len(directory) + 16 * len(ICO_SIZES)
    for size in ICO_SIZES:
        # A side is one byte, in which 0 means 256.
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(pictures[size]), offset)
        offset += len(pictures[size])
    return directory + b"".join(pictures[size] for size in ICO_SIZES)


def _icns(pictures: dict[int, bytes]) -> bytes:
    def chunk(kind: bytes, contents: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(contents)) + contents

    return chunk(b"icns", b"".join(chunk(kind, pictures[size]) for kind, size in ICNS_SIZES.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write_icons(parser.parse_args().folder)
