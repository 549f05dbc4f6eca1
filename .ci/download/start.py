"""The download's one program. It is also each worker, and the process of each bot."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()
    from game.system.download import BOT_FLAG

    if sys.argv[1:2] == [BOT_FLAG]:
        from game.bots.host import main
    else:
        from game.cli import main
    sys.exit(main())
