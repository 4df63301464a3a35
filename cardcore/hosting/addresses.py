"""This machine's own addresses."""

import ipaddress
import re

import ifaddr

# Only its name says what an interface is for. The last few of each are Windows'.
_FOR_GUESTS = re.compile(  # containers and virtual machines, where there is no phone
    r"docker|br-[0-9a-f]{12}|veth|virbr|lx[cd]br|incusbr|podman|cni|flannel|vmnet|vboxnet"
    r"|VirtualBox Host-Only|VMware Virtual Ethernet"
)
_VIRTUAL = re.compile(r"(?i)u?tun|tap|wg|ppp|ipsec|tailscale|zt|wintun|wireguard|.*vpn|hyper-v")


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
    """The IPv4 addresses at which other devices may reach this machine.

    Invitations use the first, so a VPN's, or another virtual one, comes after the network's own.
    """
    adapters = [each for each in ifaddr.get_adapters() if not _FOR_GUESTS.match(each.nice_name)]
    adapters.sort(key=lambda adapter: bool(_VIRTUAL.match(adapter.nice_name)))
    found = [ip.ip for adapter in adapters for ip in adapter.ips if ip.is_IPv4]
    addresses = map(ipaddress.IPv4Address, dict.fromkeys(found))
    return [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]
