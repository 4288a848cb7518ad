import hashlib
import importlib.metadata
import importlib.util
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from assets import fonts
from tools import build_archive, build_contents


def test_a_build_gets_the_modules_that_are_imported_by_name():
    modules = build_contents.modules()
    assert {"payme.selftest", "scenes.menus.setup", "scenes.rummy.table", "font_source_sans_pro"} < {*modules}
    assert all(importlib.util.find_spec(name) for name in modules)


def test_a_build_gets_the_sounds_and_only_the_fonts_in_use():
    data = [(Path(source), Path(folder).as_posix()) for source, folder in build_contents.data_files()]
    assert all(source.is_file() and source.suffix not in (".py", ".pyc") for source, _ in data)
    assert ("win-1.wav", "assets/audio") in [(source.name, folder) for source, folder in data]
    faces = {(folder, source.name) for source, folder in data if source.suffix in (".ttf", ".otf")}
    assert faces == {(f"{package}/files", name) for package, name in fonts.FILES.values()}


def test_a_build_leaves_the_systems_own_libraries_to_the_system():
    found = ["libstdc++.so.6", "api-ms-win-crt-math-l1-1-0.dll", "VCRUNTIME140.dll", "libs/libSDL2-2.so.0"]
    assert [name for name in found if build_contents.is_shipped(name)] == found[2:]


def test_the_licences_cover_every_dependency():
    text = build_contents.licences()
    project = (build_contents.ROOT / "pyproject.toml").read_text("utf-8")
    for dependency in tomllib.loads(project)["project"]["dependencies"]:
        assert f"=\n{re.match('[a-z-]+', dependency)[0]} " in text
    for words in ("SIL OPEN FONT LICENSE", "LESSER GENERAL PUBLIC", "PYTHON SOFTWARE FOUNDATION", "FreeType"):
        assert words in text


def test_the_licences_give_the_source_of_each_lgpl_library_and_of_the_pygame_that_is_bundled():
    text = build_contents.licences()
    for library in ("ALSA", "FluidSynth", "libsndfile", "mpg123", "libxmp"):
        assert re.search(f"{library} +https://", text)
    assert f"pygame-ce/tree/{importlib.metadata.version('pygame-ce')}\n" in text


def test_a_build_that_needs_a_new_glibc_is_refused():
    build_archive.check_glibc("GLIBC_2.3.4 GLIBC_2.28 GLIBC_2.9 GLIBCXX_3.4")
    with pytest.raises(build_archive.Unfit, match=r"glibc 2\.34"):
        build_archive.check_glibc("GLIBC_2.9 GLIBC_2.34 GLIBC_2.4")


def test_a_build_over_its_size_limit_is_refused(tmp_path):
    (tmp_path / "payme").write_bytes(bytes(100))
    build_archive.check_size(tmp_path / "payme", 100)
    with pytest.raises(build_archive.Unfit, match="limit"):
        build_archive.check_size(tmp_path / "payme", 99)


def test_checksums_list_every_file_but_themselves(tmp_path):
    (tmp_path / "PayMe.exe").write_bytes(b"game")
    build_archive.write_checksums(tmp_path)
    build_archive.write_checksums(tmp_path)
    assert (tmp_path / "SHA256SUMS").read_text() == f"{hashlib.sha256(b'game').hexdigest()}  PayMe.exe\n"


@pytest.mark.skipif(sys.platform != "linux", reason="the applications menu is Linux's")
def test_the_menu_entry_points_at_a_copy_and_can_be_removed(tmp_path):
    script = shutil.copy(build_contents.RELEASE_FILES / "add-to-menu.sh", tmp_path)
    (tmp_path / "_internal").mkdir()
    for name in ("payme", "payme.png", "LICENCES.txt", "_internal/library"):
        (tmp_path / name).write_text(name)
    data = tmp_path / "Ζωή 100% $"
    environment = {**os.environ, "XDG_DATA_HOME": str(data)}

    subprocess.run(["sh", script], env=environment, check=True)
    entry = (data / "applications" / "payme.desktop").read_text("utf-8")
    assert f'Exec="{tmp_path}/Ζωή 100%% \\\\$/payme-program/payme"\n' in entry
    assert os.access(data / "payme-program" / "payme", os.X_OK)
    assert (data / "payme-program" / "_internal" / "library").exists()

    subprocess.run(["sh", script, "--remove"], env=environment, check=True)
    assert [path.name for path in data.rglob("*")] == ["applications"]
