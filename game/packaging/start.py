"""Where the PyInstaller build begins."""

from multiprocessing import freeze_support

from game.cli import main

if __name__ == "__main__":
    freeze_support()  # a worker process is this same program, started again
    main()
