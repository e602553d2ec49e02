"""One POST to a receiver, to an address that was checked and within a deadline."""

import socket
import ssl
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import urljoin

from django.conf import settings

from campaign.rules.refusals import Invalid
from campaign.webhooks.rules.addresses import Target, addresses_of, target_of
from campaign.webhooks.rules.retries import Answer

CONNECT_SECONDS = 5
ANSWER_SECONDS = 15
ADDRESSES_TRIED = 3
REDIRECTS = 3
ANSWER_BYTES = 4_096


def post(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    try:
        answer = _post_once(url, body, headers)
        for _ in range(REDIRECTS if settings.RENOWN_WEBHOOK_FOLLOW_REDIRECTS else 0):
            if answer.status in (301, 302, 307, 308) and answer.location:
                url = urljoin(url, answer.location)
                answer = _post_once(url, body, headers)
    except Invalid as refused:
        return Answer(trouble=refused.detail)
    except socket.gaierror:
        return Answer(trouble="The host name was not found.")
    except TimeoutError:
        return Answer(trouble="The receiver took too long.")
    except ssl.SSLCertVerificationError as error:
        return Answer(trouble=f"The receiver's certificate was refused: {error.verify_message}")
    except OSError as error:
        return Answer(trouble=f"The connection failed: {error.strerror or 'it was closed'}.")
    except (HTTPException, ValueError):
        return Answer(trouble="The receiver's answer was not valid HTTP.")
    return answer


def resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def _post_once(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    allow_private = settings.RENOWN_WEBHOOK_ALLOW_PRIVATE
    target = target_of(url, allow_private=allow_private)
    addresses = addresses_of(target, resolve, allow_private=allow_private)
    with (
        _connect(addresses, target.port) as wire,
        _deadline(wire),
        closing(_speak_http(wire, target)) as connection,
    ):
        connection.request("POST", target.path, body, headers)
        with connection.getresponse() as response:
            return Answer(
                status=response.status,
                body=response.read(ANSWER_BYTES) if response.status in (400, 429) else b"",
                retry_after=response.getheader("Retry-After", ""),
                location=response.getheader("Location", ""),
            )


def _connect(addresses: list[str], port: int) -> socket.socket:
    *others, last = addresses[:ADDRESSES_TRIED]
    for address in others:
        with suppress(OSError):
            return socket.create_connection((address, port), CONNECT_SECONDS)
    return socket.create_connection((last, port), CONNECT_SECONDS)


def _speak_http(wire: socket.socket, target: Target) -> HTTPConnection:
    """The name goes into the Host header and the certificate check, and is not looked up again."""
    connection = HTTPConnection(target.host, target.port)
    if target.secure:
        tls = ssl.create_default_context()
        connection = HTTPSConnection(target.host, target.port, context=tls)
        wire = tls.wrap_socket(wire, server_hostname=target.host)
    connection.sock = wire
    return connection


@contextmanager
def _deadline(wire: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with each byte, so a trickle would never meet it."""
    late = threading.Event()

    def hang_up() -> None:
        late.set()
        with suppress(OSError):
            handle.shutdown(socket.SHUT_RDWR)

    wire.settimeout(ANSWER_SECONDS)
    with wire.dup() as handle:  # TLS takes the socket itself over
        timer = threading.Timer(ANSWER_SECONDS, hang_up)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            if late.is_set():
                raise TimeoutError
