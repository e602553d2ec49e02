"""The mail server, if there is one. A password is only ever sent to it over TLS."""

from urllib.parse import unquote, urlsplit

from environs import EnvError, env

_PORTS = {"smtp": 25, "submission": 587, "submissions": 465, "smtps": 465}


def _wrong(fault: str) -> EnvError:
    """Without the value, which would put the password in a log."""
    return EnvError(
        f"EMAIL_URL {fault}. Write it like submission://USER:PASSWORD@HOST:587, with any "
        "character of the password but letters and digits percent-encoded, as %2F for a slash."
    )


RENOWN_SENDS_EMAIL = bool(env.str("EMAIL_URL", ""))

if RENOWN_SENDS_EMAIL:
    try:
        _url = urlsplit(env.str("EMAIL_URL"))
        _port = _url.port
    except ValueError:
        raise _wrong("has no clear host and port") from None
    if _url.scheme not in _PORTS:
        raise _wrong("must begin with smtp://, submission:// or submissions://")
    if not _url.hostname or _url.path.strip("/") or _url.query or _url.fragment:
        raise _wrong("must end with its host or port")

    EMAIL_HOST = _url.hostname
    EMAIL_PORT = _port or _PORTS[_url.scheme]
    EMAIL_HOST_USER = unquote(_url.username or "")
    EMAIL_HOST_PASSWORD = unquote(_url.password or "")
    if bool(EMAIL_HOST_USER) != bool(EMAIL_HOST_PASSWORD):
        raise _wrong("needs both a user and a password, or neither")
    if not (EMAIL_HOST_USER + EMAIL_HOST_PASSWORD).isascii():
        raise _wrong("has a user or password that is not ASCII, which Python cannot sign in with")

    # By RFC 8314, port 465 speaks TLS from the first byte and 587 after STARTTLS.
    EMAIL_USE_SSL = EMAIL_PORT == 465 or (_PORTS[_url.scheme] == 465 and EMAIL_PORT != 587)
    _plain = _url.scheme == "smtp" and EMAIL_PORT != 587 and not EMAIL_HOST_PASSWORD
    EMAIL_USE_TLS = not (EMAIL_USE_SSL or _plain)
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = env.str("RENOWN_EMAIL_FROM")
