"""What `python -m payme` and the standalone executable run."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A frozen executable starts its workers by running itself again; they stop here.
    multiprocessing.freeze_support()

    from payme.main import main

    sys.exit(main())
