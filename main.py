import sys

if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036 (the first thing that an older Python sees)
        sys.exit("Tic-Tac-Trio needs Python 3.10 or newer.")
    from game.cli import main

    sys.exit(main())
