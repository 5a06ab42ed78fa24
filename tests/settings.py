"""The real settings, with a throwaway data folder and quick password hashing."""

import atexit
import os
import shutil
import tempfile

os.environ["ARROWSWITCH_HOME"] = tempfile.mkdtemp(prefix="arrowswitch-test-")
os.environ.pop("DATABASE_URL", None)
atexit.register(shutil.rmtree, os.environ["ARROWSWITCH_HOME"], ignore_errors=True)

from tournament.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True
