"""EMAIL_URL, against a real mail server on loopback."""

import runpy
import ssl
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.cache import cache
from environs import EnvError

from campaign.settings import mail
from tests.support.servers import free_port

pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data is deprecated")


@pytest.fixture
def settings_for(monkeypatch):
    def read(url):
        monkeypatch.setenv("EMAIL_URL", url)
        monkeypatch.setenv("RENOWN_EMAIL_FROM", "renown@example.org")
        return {name: it for name, it in runpy.run_path(mail.__file__).items() if name[0] != "_"}

    return read


@pytest.fixture
def post_office(settings, settings_for, monkeypatch, tmp_path):
    """Starts a server that would take a password with or without TLS, and points Renown at it."""
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    cache.clear()

    def start(url, tls=None, certified_as="127.0.0.1"):
        seen = SimpleNamespace(passwords=[], recipients=[])

        def sign_in(server, _session, _envelope, _mechanism, given):
            encrypted = bool(server.transport.get_extra_info("ssl_object"))
            seen.passwords.append((given.password, encrypted))
            return AuthResult(success=True)

        async def accept(_server, _session, envelope):
            seen.recipients += envelope.rcpt_tos
            return "250 OK"

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        authority.issue_cert(certified_as).configure_cert(context)
        server = Controller(
            SimpleNamespace(handle_DATA=accept),
            "127.0.0.1",
            port := free_port(),
            ready_timeout=30,
            server_hostname="localhost",
            authenticator=sign_in,
            auth_require_tls=False,
            tls_context=context if tls == "starttls" else None,
            ssl_context=context if tls == "implicit" else None,
        )
        server.start()
        servers.callback(server.stop)
        for name, value in settings_for(f"{url}127.0.0.1:{port}").items():
            if name.isupper():
                setattr(settings, name, value)
        return seen

    with ExitStack() as servers:
        yield start


@pytest.mark.parametrize(
    ("url", "tls", "passwords"),
    [
        ("submission://gm:p%2Fw@", "starttls", [(b"p/w", True)]),
        ("submissions://gm:p%2Fw@", "implicit", [(b"p/w", True)]),
        ("smtp://gm:p%2Fw@", "starttls", [(b"p/w", True)]),
        ("smtp://", None, []),
    ],
)
def test_the_mail_arrives(client, ann, post_office, url, tls, passwords):
    seen = post_office(url, tls)
    client.post("/password/", {"email": ann.email})
    assert (seen.recipients, seen.passwords) == ([ann.email], passwords)


@pytest.mark.parametrize("server", [{}, {"tls": "starttls", "certified_as": "other.example"}])
def test_no_password_goes_in_the_clear_or_to_an_impostor(client, ann, post_office, server, caplog):
    seen = post_office("smtp://gm:secret@", **server)
    assert client.post("/password/", {"email": ann.email}).status_code == 200
    assert (seen.recipients, seen.passwords) == ([], [])
    assert "was not sent" in caplog.text


def test_a_mail_that_failed_is_sent_at_the_next_try(client, ann, post_office):
    post_office("submission://gm:secret@", tls=None)
    client.post("/password/", {"email": ann.email})
    mended = post_office("submission://gm:secret@", "starttls")
    client.post("/password/", {"email": ann.email})
    assert mended.recipients == [ann.email]


@pytest.mark.parametrize(
    ("url", "port", "starttls", "implicit"),
    [
        ("smtp://host", 25, False, False),
        ("submission://gm:pw@host", 587, True, False),
        ("submissions://gm:pw@host", 465, False, True),
        ("submission://gm:pw@host:465", 465, False, True),
        ("smtp://gm:pw@host:465", 465, False, True),
        ("smtps://gm:pw@host:587/", 587, True, False),
    ],
)
def test_a_well_known_port_gets_its_kind_of_tls(settings_for, url, port, starttls, implicit):
    read = settings_for(url)
    assert read["EMAIL_PORT"] == port
    assert (read["EMAIL_USE_TLS"], read["EMAIL_USE_SSL"]) == (starttls, implicit)


@pytest.mark.parametrize(
    "url",
    [
        "mail.example.org",
        "imap://gm:hunter2@host",
        "smtp://gm:hunter2/@host",
        "smtp://gm:12#hunter2@host",
        "smtp://gm:hunter2@host?tls=false",
        "smtp://gm:hunter2é@host",
        "smtp://gm@host",
    ],
)
def test_a_bad_url_is_explained_without_its_password(settings_for, url):
    with pytest.raises(EnvError, match=r"EMAIL_URL .* Write it like") as refused:
        settings_for(url)
    assert "hunter2" not in str(refused.value)
