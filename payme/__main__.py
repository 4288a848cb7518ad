"""What `python -m payme` and the standalone executable run."""

import os
import sys

if __name__ == "__main__":
    if hasattr(sys, "frozen"):
        import multiprocessing

        # An executable starts its workers by running itself again; they stop here.
        multiprocessing.freeze_support()
        # The LGPL lets anyone run it with their own pygame-ce, and the libraries that come with that.
        if libraries := os.environ.get("PAYME_LIBRARIES"):
            sys.path.insert(0, os.path.abspath(libraries))  # noqa: PTH100

    from payme.main import main

    sys.exit(main())
