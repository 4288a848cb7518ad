"""Opening the table to phones."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Sequence

from game.storage.data_folder import DataFolder
from game.storage.settings import Settings
from game.text.messages import msg
from phones.addresses import home_addresses
from phones.files import page_files
from phones.server import CannotListen, Server

NO_NETWORK = msg("This computer is not on a home network. Join it to the Wi-Fi that the phones use.")


def offered(settings: Settings) -> list[str]:
    """The address that phones last reached, if the computer still has it, and then the likeliest."""
    return sorted(home_addresses(), key=lambda address: address != settings.phone_address)


def table_key(data: DataFolder, table_id: str) -> str:
    """The same whenever this computer opens that table."""
    if not data.settings.phone_secret:
        data.change_settings(phone_secret=secrets.token_urlsafe(24))
    signed = hmac.digest(data.settings.phone_secret.encode(), table_id.encode(), "sha256")
    return urlsafe_b64encode(signed[:15]).decode()


def listen(data: DataFolder, table_id: str, addresses: Sequence[str], port: int | None = None) -> Server:
    """On the first of them that allows it. Raises CannotListen."""
    settings, key, refusals = data.settings, table_key(data, table_id), []
    for address in addresses:
        try:
            return Server(address, port, page_files(settings.deck, settings.back), table_key=key)
        except CannotListen as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else CannotListen(NO_NETWORK)
