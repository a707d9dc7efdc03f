"""`python -m boxtop` is the command `boxtop`."""

from .cli import main

if __name__ == "__main__":
    main()
