"""The table as lines of text, in colour or without. Nothing here reads the keyboard or changes a game.

`screen` fits one decision into the window, from `maps`, `panels`, `menus` and `reports`. A map is made of
`tiles`, whose land is drawn by `terrain` and whose stops and paths by `passages`.
"""
