"""Where Renown is reached. An https:// RENOWN_URL means that a proxy in front ends TLS."""

from urllib.parse import urlsplit

from environs import env, validate

RENOWN_URL = env.str(
    "RENOWN_URL",
    "",
    validate=validate.Regexp(
        r"(https?://[^/\s]+/?)?$", error="Give a scheme and a host, like https://renown.example.org"
    ),
).rstrip("/")
RENOWN_BEHIND_PROXY = RENOWN_URL.startswith("https://")

LOOPBACK_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *env.str("RENOWN_ALLOWED_HOSTS", "").replace(",", " ").split()]

if _host := urlsplit(RENOWN_URL).hostname:
    ALLOWED_HOSTS.append(_host)
    CSRF_TRUSTED_ORIGINS = [RENOWN_URL]

if RENOWN_BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(RENOWN_URL).netloc
    SECURE_HSTS_SECONDS = 180 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    SECURE_HSTS_PRELOAD = True
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True

# Where Renown may reach out to.
RENOWN_WEBHOOK_ALLOW_PRIVATE = env.bool("RENOWN_WEBHOOK_ALLOW_PRIVATE", False)
RENOWN_WEBHOOK_FOLLOW_REDIRECTS = env.bool("RENOWN_WEBHOOK_FOLLOW_REDIRECTS", False)

# With it, Discord may call in with slash commands.
RENOWN_DISCORD_PUBLIC_KEY = env.str(
    "RENOWN_DISCORD_PUBLIC_KEY",
    "",
    validate=validate.Regexp(
        r"([0-9a-fA-F]{64})?$", error="Give the application's Public Key, which is 64 hex digits"
    ),
)
