"""This machine's own addresses."""

import ipaddress
import socket
import sys
from contextlib import suppress


def is_address(host: str) -> bool:
    """Whether the host is an IP address, and not a name."""
    try:
        ipaddress.ip_address(host)
    except ValueError:
        return False
    return True


def local_addresses() -> list[str]:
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
