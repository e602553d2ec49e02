"""The names by which a server that listens on an address can be reached."""

import socket
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings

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


def note_served(urls: list[str]) -> None:
    """For a later command that prints a link."""
    _note().write_text("\n".join([settings.RENOWN_URL] if settings.RENOWN_URL else urls))


def last_served() -> list[str]:
    """The addresses that another device can open or, if there is none, this machine's own."""
    urls = _note().read_text().split() if _note().exists() else []
    return [url for url in urls if not is_local(url)] or urls or ["http://127.0.0.1:8000"]


def is_local(url: str) -> bool:
    return as_host(urlsplit(url).hostname or "") in settings.LOOPBACK_HOSTS


def _note() -> Path:
    return Path(settings.DATA_DIR) / "served-at.txt"
