"""Where the table listens, on made-up networks."""

import errno
from types import SimpleNamespace

import pytest

from phones.addresses import home_addresses, ranked
from phones.listening import listen
from phones.server import CannotListen


def test_the_wifis_address_comes_before_a_vpns_or_a_virtual_adapters():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("utun3", "10.8.0.2"),
        ("eth1", "203.0.113.9"),
        ("Ethernet", "192.168.0.7"),
        ("Ethernet 2", "169.254.3.3"),
        ("Intel(R) Wi-Fi 6 AX201", "10.0.0.12"),
    ]
    assert ranked(adapters) == ["10.0.0.12", "192.168.0.7", "192.168.56.1", "10.8.0.2", "172.17.0.1"]


def test_the_last_address_of_a_disconnected_adapter_is_not_offered(monkeypatch):
    def bind(_, where):
        if where[0] == "192.168.1.20":
            raise OSError(errno.EADDRNOTAVAIL, "It is not valid in its context")

    listed = {"Wi-Fi": "192.168.1.20", "Ethernet": "192.168.0.7"}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in listed.items()]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("socket.socket.bind", bind)
    assert home_addresses() == ["192.168.0.7"]


def test_addresses_are_tried_in_turn_and_the_likeliest_gives_the_reason(monkeypatch, home):
    def server(address, *_, table_key):
        if address != "10.0.0.3":
            raise CannotListen(f"Not {address}.")
        return address

    monkeypatch.setattr("phones.listening.Server", server)
    assert listen(home, "table", ["10.0.0.1", "10.0.0.2", "10.0.0.3"]) == "10.0.0.3"
    with pytest.raises(CannotListen, match=r"Not 10\.0\.0\.1"):
        listen(home, "table", ["10.0.0.1", "10.0.0.2"])
