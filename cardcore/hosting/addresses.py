"""This machine's own addresses."""

import ipaddress

import ifaddr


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
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4]
    addresses = map(ipaddress.IPv4Address, dict.fromkeys(found))
    return [str(a) for a in addresses if not (a.is_loopback or a.is_link_local)]
