"""Who gets in, and how."""

from datetime import timedelta

from environs import env, validate

RENOWN_OPEN_SIGN_UP = env.bool("RENOWN_OPEN_SIGN_UP", False)
RENOWN_RATE_LIMIT = env.int("RENOWN_RATE_LIMIT", 6_000, validate=validate.Range(min=0))

AUTH_USER_MODEL = "accounts.User"
MODEL_BACKEND = "campaign.accounts.backends.ModelBackend"
AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", MODEL_BACKEND]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "/"
SESSION_ENGINE = "campaign.accounts.sessions"
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60  # a group may meet once a month

# By name and address together: a stranger cannot lock a GM out, nor one player the whole table.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_CLIENT_IP_CALLABLE = "campaign.accounts.visitors.client_address"
AXES_USERNAME_CALLABLE = "campaign.accounts.visitors.attempted_name"
AXES_LOCKOUT_CALLABLE = "campaign.accounts.visitors.locked_out"
