"""Self-contained HTML pages: the replay of a game, and a printable sheet of a pack's tiles and cards."""

from .replay import replay_page
from .sheet import sheet_page

__all__ = ["replay_page", "sheet_page"]
