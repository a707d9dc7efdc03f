"""The table as lines of text, in colour or without. Nothing here reads the keyboard or changes a game.

`screen` fits one decision into the window, from `windows`, `panels`, `listings` and `reports`. A window shows
part of a map, whose tiles the `artist` draws: their land by `terrain`, their stops and paths by `passages`.
"""
