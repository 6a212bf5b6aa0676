"""The `hotter` command."""

import signal
import sys

from . import _native


def main() -> int:
    # The command runs outside Python, which would hold Ctrl-C back until it ended.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.main(["hotter", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
