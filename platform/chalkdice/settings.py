"""Settings. docs/running.md lists the environment variables."""

import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import font_fredoka_one

from chalkdice import datadir

django_stubs_ext.monkeypatch()  # lets annotations subscript Django's classes
env = environ.Env()

PACKAGE_DIR = Path(__file__).resolve().parent
CHECKOUT_DIR = PACKAGE_DIR.parent.parent
DATA_DIR, SECRET_KEY = datadir.prepare()
REDIS_URL: str = env.str("REDIS_URL", "")

DEBUG = False
# What sign-in cards point to. Empty means the address in the teacher's browser.
PUBLIC_URL: str = env.str("CHALKDICE_PUBLIC_URL", "").rstrip("/")
ALLOWED_HOSTS: list[str] = [
    "localhost",
    "127.0.0.1",
    "[::1]",
    *env.list("CHALKDICE_HOSTS", default=[]),
]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname or "")
# Multiplies the time that bots take over a move.
BOT_PACE: float = env.float("CHALKDICE_BOT_PACE", 1.0)
# The PEM file that boards are told to trust. `serve --cert` supplies it if it is empty.
CA_FILE: str = env.str("CHALKDICE_CA_FILE", "")
# With none, /metrics is not served.
METRICS_TOKEN: str = env.str("CHALKDICE_METRICS_TOKEN", "")
BOARD_REQUESTS_A_MINUTE: int = env.int("CHALKDICE_BOARD_REQUESTS_A_MINUTE", 120)

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "rest_framework",
    "chalkdice.jobs",
    "chalkdice.accounts",
    "chalkdice.pictures",
    "chalkdice.imports",
    "chalkdice.curriculum",
    "chalkdice.classes",
    "chalkdice.adjustments",
    "chalkdice.progress",
    "chalkdice.assignments",
    "chalkdice.home",
    "chalkdice.office",
    "chalkdice.server",
    "games",
    "devices",
    "quizzes",
    "discussions",
    "characters",
    "cover",
    "printing",
    "reports",
]

MIDDLEWARE = [
    "chalkdice.metrics.count_requests",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "chalkdice.middleware.private_pages",
    "chalkdice.middleware.SharedTabletSessions",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "chalkdice.middleware.school_time_zone",
]

ROOT_URLCONF = "chalkdice.urls"
# Modules with `urlpatterns` and `api_urlpatterns`, from apps that the core may not import.
ACTIVITY_URLS = [
    "games.urls",
    "devices.urls",
    "quizzes.urls",
    "discussions.urls",
    "characters.urls",
    "cover.urls",
    "printing.urls",
    "reports.urls",
]
# Context managers that a web process holds open while it serves.
BACKGROUND_SERVICES = [
    "chalkdice.request_threads.running",
    *(["chalkdice.live.bridge.running"] if REDIS_URL else []),
    "games.live.writer.running",
    "games.live.ticker.running",
]

TEMPLATE_DIR = (
    CHECKOUT_DIR if (CHECKOUT_DIR / "manage.py").is_file() else PACKAGE_DIR
) / "templates"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [TEMPLATE_DIR],
        "OPTIONS": {
            "environment": "chalkdice.jinja.environment",
            "context_processors": [
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
    {  # for Django's admin alone
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]

DATABASES: dict[str, dict[str, Any]] = {
    "default": env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "chalkdice.sqlite3"}
}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
    DATABASES["default"]["CONN_MAX_AGE"] = None
else:
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    # The usual waits would hang requests through an outage, and for minutes after it.
    DATABASES["default"]["OPTIONS"]["pool"] = {
        "min_size": 2,
        "max_size": 20,
        "timeout": 5,
        "reconnect_timeout": 2,
    }
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

CACHES: dict[str, dict[str, Any]] = {
    "default": {"BACKEND": "chalkdice.cache.RedisOrMemory", "LOCATION": REDIS_URL}
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["chalkdice.accounts.backends.SchoolBackend"]
PASSWORD_HASHERS = ["chalkdice.accounts.backends.ClassroomHasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "join"
LOGIN_REDIRECT_URL = "home"
CSRF_FAILURE_VIEW = "chalkdice.home.errors.stale_form"
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = PUBLIC_URL.startswith("https:")
SECURE_REDIRECT_EXEMPT = ["^healthz$", "^metrics$"]
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if SECURE_SSL_REDIRECT else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = SECURE_SSL_REDIRECT

LANGUAGE_CODE = "en-gb"
TIME_ZONE = "UTC"

STATIC_URL = "/static/"
STATICFILES_DIRS = [PACKAGE_DIR / "static", ("fonts", Path(font_fredoka_one.font).parent)]
STATICFILES_FINDERS = [
    "django.contrib.staticfiles.finders.FileSystemFinder",
    "django.contrib.staticfiles.finders.AppDirectoriesFinder",
    "games.finders.LibraryFinder",
]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "chalkdice.static_files.FingerprintStorage"},
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "chalkdice.accounts.authentication.BearerAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["chalkdice.accounts.access.IsInSchool"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "chalkdice.rest.AlwaysAnswer",
    "DEFAULT_PAGINATION_CLASS": "chalkdice.rest.Pages",
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "chalkdice.rest.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Chalkdice API",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": ["chalkdice.rest.describe_errors"],
}

CELERY_BROKER_URL = REDIS_URL or "memory://localhost"
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {
    "relay": {"task": "chalkdice.jobs.tasks.relay", "schedule": 5, "options": {"expires": 5}},
    "forget-jobs": {"task": "chalkdice.jobs.tasks.forget_finished", "schedule": 600},
    "forget-sign-ins": {"task": "chalkdice.accounts.tasks.forget_expired", "schedule": 600},
    "forget-imports": {"task": "chalkdice.imports.tasks.forget_old", "schedule": 300},
    "boards": {"task": "devices.tasks.watch_boards", "schedule": 15, "options": {"expires": 15}},
    "quizzes": {"task": "quizzes.tasks.hand_in_overdue", "schedule": 60},
    "forget-cover": {"task": "cover.tasks.forget_expired", "schedule": 600},
    "safety-copies": {"task": "chalkdice.server.tasks.forget_old_safety_copies", "schedule": 900},
    "reports": {"task": "reports.tasks.round_up", "schedule": 900},
    "retention": {"task": "chalkdice.office.tasks.forget_old", "schedule": 900},
}

# With none, no mail is sent.
EMAIL_URL: str = env.str("CHALKDICE_EMAIL_URL", "")
if EMAIL_URL:
    vars().update(env.email_url_config(EMAIL_URL))
DEFAULT_FROM_EMAIL: str = env.str("CHALKDICE_EMAIL_FROM", "chalkdice@localhost")
EMAIL_TIMEOUT = 20

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "lines": {
            "()": "chalkdice.logs.Lines",
            "as_json": not sys.stderr.isatty(),
            "in_full": env.bool("CHALKDICE_LOG_IN_FULL", False),
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"level": "WARNING"}, "django.request": {"level": "ERROR"}},
}
