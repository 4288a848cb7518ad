# The PyInstaller recipe for all three systems: `python run.py build`. See docs/building.md.
import sys
from pathlib import Path

ROOT = Path(SPECPATH)
sys.path.insert(0, str(ROOT))

from game import __version__
from game.text.languages import TAGS
from tools import build_contents as contents
from tools.make_icons import write_icons

MADE = Path(workpath) / "made"
write_icons(MADE)
(MADE / contents.LICENCES).write_text(contents.licences(), encoding="utf-8")

analysis = Analysis(
    [str(ROOT / "payme" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=contents.modules(),
    datas=[*contents.data_files(), (str(MADE / contents.LICENCES), ".")],
    excludes=contents.UNUSED_MODULES,
)
code = [PYZ(analysis.pure), analysis.scripts]
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_shipped(entry[0])]


def one_file(name, **options):
    return EXE(*code, files, name=name, upx=False, **options)


def one_folder(name, folder=None, **options):
    program = EXE(*code, exclude_binaries=True, name=name, upx=False, **options)
    return COLLECT(program, files, name=folder or name, upx=False)


if sys.platform == "win32":
    from PyInstaller.utils.win32 import versioninfo

    numbers = (*(int(part) for part in __version__.split(".")[:3]), 0)
    facts = {
        "ProductName": "Pay Me",
        "FileDescription": "Pay Me",
        "InternalName": "PayMe",
        "OriginalFilename": "PayMe.exe",
        "ProductVersion": __version__,
        "FileVersion": __version__,
    }
    # 0x409 and 0x4B0 stand for English and Unicode.
    table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*fact) for fact in facts.items()])
    windows = {
        "console": False,
        "icon": str(MADE / "payme.ico"),
        "manifest": str(ROOT / "tools" / "release" / "windows.manifest"),
        "version": versioninfo.VSVersionInfo(
            ffi=versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
            kids=[
                versioninfo.StringFileInfo([table]),
                versioninfo.VarFileInfo([versioninfo.VarStruct("Translation", [0x409, 0x4B0])]),
            ],
        ),
    }
    one_file("PayMe", **windows)
    one_folder("PayMe", **windows)
elif sys.platform == "darwin":
    BUNDLE(
        one_folder("payme", console=False),
        name="Pay Me.app",
        icon=str(MADE / "payme.icns"),
        bundle_identifier="games.payme.PayMe",
        version=__version__,
        info_plist={
            "CFBundleLocalizations": list(TAGS),
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
            "NSPrincipalClass": "NSApplication",
        },
    )
else:
    one_file("payme")
    one_folder("payme", "payme-folder")
