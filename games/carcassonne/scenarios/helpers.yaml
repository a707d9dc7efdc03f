# Ways of setting up a position, for the scenarios of this game and of its expansions.

procedures:
  put_tile(name as word, x as number, y as number, degrees as number): |
    lay(placement(spare(name), cell(board, x, y), degrees))

  # A figure from that player's supply, on the first segment of that kind on the cell.
  put_figure(player, name as word, kind as word, x as number, y as number): |
    let figure = first(player.supply where it.name == name)
    move figure to first(cell(board, x, y).segments where it.kind == kind)

  # Discards every other tile, so that the game ends after these.
  leave_in_pile(names as list of word): |
    let kept = []
    for name in names: kept += [first(pile where it.name == name and it not in kept)]
    move pile - kept to discarded
