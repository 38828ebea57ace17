"""Build the site and show it on this computer. Takes the options of `cribengine serve`."""

import os
import sys

from environment import PYTHON, ROOT, prepare, run

if __name__ == "__main__":
    prepare("relay")
    command = [str(PYTHON), "-m", "cribengine", "serve", *sys.argv[1:]]
    if os.name == "nt":
        sys.exit(run(*command))
    # In this process's place, so that whatever stops this script stops the server.
    os.chdir(ROOT)
    os.execv(PYTHON, command)
