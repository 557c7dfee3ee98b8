import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
COMMAND = Path(sysconfig.get_path("scripts")) / "sprague"


@pytest.fixture
def command():
    """Runs the `sprague` command that the package installs."""

    def run(*arguments, **options):
        return subprocess.run([COMMAND, *arguments], capture_output=True, text=True, **options)

    return run


@pytest.fixture
def python():
    """Runs a script in a new interpreter, and returns what it prints."""

    def run(script):
        done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout

    return run
