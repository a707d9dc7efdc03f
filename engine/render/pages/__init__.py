"""Self-contained HTML pages: the replay of a game, and a printable sheet of a pack's tiles and cards.

    replay_page(state, speaker) -> str
    sheet_page(catalogue, packs, speaker) -> str
"""
