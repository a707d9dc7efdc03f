"""The state's mechanisms: pieces, zones, the tile map, its two graphs, and chance. None calls a rule."""
