"""Putting matches in a home, and meddling with its files as people do."""

import codecs
import json
import subprocess
import sys
from pathlib import Path

from tools.sample_matches import played, start

ROOT = Path(__file__).parents[3]
FORMAT_1 = Path(__file__).parent / "format-1"
FORMAT_2 = Path(__file__).parent / "format-2"

RESAVED = {
    "a byte-order mark": lambda text: codecs.BOM_UTF8 + text.encode(),
    "UTF-16": lambda text: text.encode("utf-16"),
    "big-endian UTF-16": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "tabs and sorted keys": lambda text: json.dumps(json.loads(text), indent="\t", sort_keys=True).encode(),
    "one line": lambda text: json.dumps(json.loads(text)).encode(),
    "no-break indents": lambda text: text.replace("\n  ", "\n\xa0 ").encode(),
}


def saved(home, moves=30, **setup):
    """Saves a match after that many moves, or finished if None. Returns its file, and the match."""
    match, sitting = start(**setup)
    match = played(match, moves)
    save = home.new_save()
    save.keep(match, sitting)
    save.close()
    return home.folder / save.id, match


def id_of(path):
    return f"{path.parent.name}/{path.stem}.json"


def edited(data, *keys, to):
    whole = holder = json.loads(data)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = to
    return json.dumps(whole, indent=2).encode()


def edit(path, *keys, to):
    path.write_bytes(edited(path.read_bytes(), *keys, to=to))
    return path.read_bytes()


def set_aside(home):
    return [path.read_bytes() for path in home.folder.glob("set-aside/*")]


def another_process(script, *arguments):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
