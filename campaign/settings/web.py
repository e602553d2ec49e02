"""How a request is served."""

from pathlib import Path

from csp.constants import NONE, SELF
from environs import env

from campaign.rules import limits
from campaign.settings.data import DATA_DIR
from campaign.settings.product import RENOWN_APPS

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DEBUG = env.bool("RENOWN_DEBUG", False)

INSTALLED_APPS = [
    *reversed(RENOWN_APPS),  # the first listed wins, and a higher app may extend a command
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "corsheaders",
    "django_htmx",
    "template_partials",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
]
MIDDLEWARE = [
    "campaign.installation.middleware.availability.Availability",
    "django.middleware.security.SecurityMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "campaign.installation.middleware.errors.JsonErrors",
    "campaign.installation.middleware.limits.RequestLimits",  # before CSRF reads the body
    "django.contrib.sessions.middleware.SessionMiddleware",
    "campaign.installation.middleware.slashes.AppendSlash",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "campaign.installation.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# Each worker's own, for its rate limits. The longest idle entries are forgotten first.
CACHES = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 2_000},
    }
}

# The API takes no cookie, so a page of any origin can do only what its own token allows.
CORS_URLS_REGEX = r"^/api/v1/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_PRIVATE_NETWORK = True  # a hosted overlay may call a server on the home network
CORS_ALLOW_HEADERS = [
    *("Authorization", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match"),
]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Renown-Ignored-Parameters", "Retry-After"]

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "static"  # `renown serve` fills it
STORAGES = {"staticfiles": {"BACKEND": "campaign.installation.static_files.Storage"}}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],  # the icons of the API's browser
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

DATA_UPLOAD_MAX_MEMORY_SIZE = limits.UPLOAD_BYTES  # RequestLimits holds most views to far less
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5_000  # a combat of 200 characters and 100 foe groups fits

TIME_ZONE = "UTC"
USE_I18N = False

# With debug off, Django would tell nobody of an error but the admins, by email.
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "[%(levelname)s] %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the 400 page names the cure
    },
}
