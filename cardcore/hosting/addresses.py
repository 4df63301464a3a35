"""This machine's own addresses."""

import ipaddress
import socket
import sys
from contextlib import suppress


def own_url(host: str, port: int) -> str:
    """Where this machine's own browser finds a server that listens on that address."""
    return _url({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)


def network_urls(host: str, port: int) -> list[str]:
    """Where other devices find it, as far as is known: nowhere, if it listens on loopback."""
    address = ipaddress.ip_address(host)
    if host == "0.0.0.0":
        return [_url(other, port) for other in _local_addresses()]
    return [] if address.is_loopback or address.is_unspecified else [_url(host, port)]


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _local_addresses() -> list[str]:
    """The IPv4 addresses at which other devices on the network may reach this machine."""
    addresses = map(ipaddress.IPv4Address, dict.fromkeys(_interface_addresses()))
    return [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]


if sys.platform == "linux":
    import fcntl

    _GET_ADDRESS = 0x8915  # SIOCGIFADDR

    def _interface_addresses() -> list[str]:
        """Ask the kernel, because on Linux the machine's name often means 127.0.1.1."""
        found = []
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):  # the interface has no IPv4 address
                    reply = fcntl.ioctl(handle, _GET_ADDRESS, name.encode().ljust(40, b"\0"))
                    found.append(socket.inet_ntoa(reply[20:24]))
        return found

else:

    def _interface_addresses() -> list[str]:
        try:
            return socket.gethostbyname_ex(socket.gethostname())[2]
        except OSError:
            return []
