"""Opening the table to phones."""

from game.storage.settings import Settings
from phones.addresses import home_addresses
from phones.files import page_files
from phones.server import CannotListen, Server

NO_NETWORK = "This computer is not on a home network. Join it to the Wi-Fi that the phones use."


def listen(settings: Settings, address: str = "", port: int | None = None) -> Server:
    """With no `address`, on the likeliest. Raises CannotListen."""
    if not (address := address or next(iter(home_addresses()), "")):
        raise CannotListen(NO_NETWORK)
    return Server(address, port, page_files(settings.deck, settings.back))
