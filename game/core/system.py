"""Which operating system's habits the game follows.

Read it as `system.NAME` at the time of use, so that the tests can pose as another system.
Only a call that a system alone has, such as one into a Windows library, asks `sys.platform`.
"""

import sys

NAME: str = sys.platform  # "linux", "darwin" or "win32"
