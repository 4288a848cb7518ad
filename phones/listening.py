"""Opening the table to phones."""

from collections.abc import Sequence

from game.storage.settings import Settings
from game.text.messages import msg
from phones.addresses import home_addresses
from phones.files import page_files
from phones.server import CannotListen, Server

NO_NETWORK = msg("This computer is not on a home network. Join it to the Wi-Fi that the phones use.")


def offered(settings: Settings) -> list[str]:
    """The address that phones last reached, if the computer still has it, and then the likeliest."""
    return sorted(home_addresses(), key=lambda address: address != settings.phone_address)


def listen(settings: Settings, addresses: Sequence[str], port: int | None = None) -> Server:
    """On the first of them that allows it. Raises CannotListen."""
    refusals = []
    for address in addresses:
        try:
            return Server(address, port, page_files(settings.deck, settings.back))
        except CannotListen as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else CannotListen(NO_NETWORK)
