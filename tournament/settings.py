"""Django settings. Loading them writes nothing, so `score` leaves no trace."""

import os
from pathlib import Path
from typing import Any

import dj_database_url
from django.utils.functional import lazy

from tournament import home

DEBUG = False
SECRET_KEY = lazy(home.secret_key, str)()
# Clubs' addresses change while the site runs, so "*" leaves the check to `find_club`.
# The other names are this computer's own.
ALLOWED_HOSTS = ["*", "localhost"]
ALLOWED_HOSTS += os.environ.get("ARROWSWITCH_HOSTS", "").replace(",", " ").split()
# Where phones can reach the site, the likeliest first. `serve` fills it in.
ROOM_ADDRESSES: list[str] = []

INSTALLED_APPS = [
    "tournament",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_tables2",
]
MIDDLEWARE = [
    "tournament.middleware.content_security_policy",
    "django.middleware.security.SecurityMiddleware",
    "tournament.middleware.polls_give_way",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tournament.views.hosts.find_club",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "tournament.session_paths.keep_session",
]
ROOT_URLCONF = "tournament.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [home.bundled("templates")],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "tournament.templatetags.bridge",
                "tournament.templatetags.tabs",
            ],
        },
    }
]

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": home.folder() / "arrowswitch.sqlite3",
    "CONN_MAX_AGE": None,
    "OPTIONS": {
        # A deferred transaction fails at once when another writer got in first.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    },
}
DATABASES: dict[str, Any] = {
    "default": dj_database_url.config() if os.environ.get("DATABASE_URL") else _SQLITE
}
# The list of entries is one form, with four fields for each of up to 512.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2500
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CSRF_FAILURE_VIEW = "tournament.views.errors.stale_form"
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English")]
LOCALE_PATHS = [Path(__file__).resolve().parent / "locale"]
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"console": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["console"], "level": "ERROR"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
