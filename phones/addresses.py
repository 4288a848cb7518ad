"""Which of this computer's addresses a phone on the same Wi-Fi is likeliest to reach."""

import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

# In the order that home routers favour. Phones' hotspots use the last.
_HOME = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"vpn|virtual|vmware|vbox|vethernet|hyper-v|wsl|docker|tailscale|zerotier|wireguard|hamachi|bluetooth|tap-"
    r"|^(u?tun|tap|wg|ppp|zt|br-|bridge|veth|virbr|vmnet|lxc|lxd|awdl)",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"wi-?fi|wireless|wlan|^wl|^en0$", re.IGNORECASE)


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The private addresses among pairs of an adapter's name and its address, the best first."""
    found = []
    for name, address in adapters:
        for place, network in enumerate(_HOME):
            if IPv4Address(address) in network:
                found.append((bool(_VIRTUAL.search(name)), not _WIRELESS.search(name), place, address))
    return list(dict.fromkeys(address for *_, address in sorted(found)))


def home_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    pairs = ((each.nice_name, ip.ip) for each in adapters for ip in each.ips if isinstance(ip.ip, str))
    return [address for address in ranked(pairs) if _binds(address)]


def _binds(address: str) -> bool:
    """Windows goes on listing the last address of an adapter that has been disconnected."""
    try:
        with socket.socket() as trial:
            trial.bind((address, 0))
    except OSError:
        return False
    return True
