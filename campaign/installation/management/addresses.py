"""The names by which a server that listens on an address can be reached."""

import socket
from ipaddress import ip_address

import ifaddr

EVERYWHERE = ("0.0.0.0", "::")


def as_host(address: str) -> str:
    return f"[{address}]" if ":" in address else address


def hosts(address: str) -> list[str]:
    """What to type into a browser, beginning with what works on this machine."""
    if address not in EVERYWHERE:
        return [as_host(address)]
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    ipv4 = [ip for ip in found if isinstance(ip, str)]
    return ["127.0.0.1", *(ip for ip in ipv4 if not ip_address(ip).is_loopback)]


def machine_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name}.local"]
