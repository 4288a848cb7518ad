#!/bin/sh
# Adds Pay Me to your applications menu. `add-to-menu.sh --remove` takes it out again, and keeps your matches.
set -eu

here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$data/payme-program
entry=$data/applications/payme.desktop

case ${1-} in
"") ;;
--remove)
    rm -rf "$program" "$entry"
    echo "Pay Me is no longer in the menu. Your matches and settings are kept."
    exit
    ;;
*)
    echo "Usage: add-to-menu.sh [--remove]" >&2
    exit 2
    ;;
esac

# A copy, so that the menu still works when the download is cleared away.
rm -rf "$program"
mkdir -p "$program" "$data/applications"
cp -RP "$here/_internal" "$program/"
install -m 755 "$here/payme" "$program/"
install -m 644 "$here/payme.png" "$here/LICENCES.txt" "$program/"

# A menu entry's command is escaped twice: as an argument, and then as text.
command=$(printf %s "$program/payme" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
icon=$(printf %s "$program/payme.png" | sed 's/\\/\\\\/g')
cat >"$entry" <<END
[Desktop Entry]
Type=Application
Name=Pay Me
Comment=Card games for a family at one screen
Exec="$command"
Icon=$icon
Terminal=false
Categories=Game;CardGame;
StartupWMClass=payme
END
echo "Pay Me is now in your applications menu, under Games."
