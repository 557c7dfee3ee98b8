"""The `sprague` command, which is also `python -m sprague`."""

import signal
import sys

from sprague import _native


def main() -> int:
    # Python's handler only leaves a note, which the command would never read.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.command(["sprague", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
