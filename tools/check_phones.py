"""Checks that a built executable serves its page, and seats a phone and deals to it. Exits with 1 if not.

python -m tools.check_phones PROGRAM
"""

import os
import subprocess
import sys
import tempfile
from http.client import HTTPConnection

from phones.files import page_files
from tools.phone_client import Client
from tools.phone_player import numbered

_PATIENCE = 30


def check(link: str) -> None:
    host, _, key = link.removeprefix("http://").partition("/#")
    if not host.startswith("127.0.0.1:"):
        raise SystemExit("The program printed no link.")
    for path in ("/", *page_files("", "")):
        connection = HTTPConnection(host, timeout=_PATIENCE)
        connection.request("GET", path)
        if connection.getresponse().status != 200:
            raise SystemExit(f"{path} is not served.")
    phone = Client(host)
    phone.hello(key)
    phone.say(do="sit", name="Nan")
    for _ in range(20):
        picture = phone.hear()
        if picture.get("hand"):
            print("A phone was served, seated and dealt to.")
            return
        if picture["type"] == "table":
            phone.say(**numbered({"do": "press", "key": "next"}, picture))
    raise SystemExit("The phone was never dealt to.")


def main() -> None:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        unseen = {"PAYME_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        command = [sys.argv[1], "--seats", "human,regular", "--phones", "127.0.0.1:0"]
        with subprocess.Popen(command, env=os.environ | unseen, stdout=subprocess.PIPE, text=True) as game:
            try:
                assert game.stdout
                check(game.stdout.readline().strip())
            finally:
                game.terminate()


if __name__ == "__main__":
    main()
