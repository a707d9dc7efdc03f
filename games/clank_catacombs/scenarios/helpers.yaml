# Ways of setting up a position, for the scenarios of this game and of its expansions.

procedures:
  # An empty Row and Clank! area, and only these cards in my hand. The others hold nothing.
  start_with(names as list of word): |
    move row to dungeon_deck
    as players:
      move me.hand to me.deck
      move (clank_area where it.owner == me) to me.supply
    for name in names: move spare(name) to me.hand

  put_in(zone, names as list of word): |
    for name in names: move spare(name) to zone

  # Six cards that do nothing while they lie in the Row.
  quiet_row: put_in(row, [swindle, swindle, pillage, pillage, bandit, bandit])

  # A Row with one gap, which this card fills at the end of the turn.
  next_in_row(name as word): |
    put_in(row, [swindle, swindle, pillage, pillage, bandit])
    move spare(name) on top of dungeon_deck

  carry(names as list of word): |
    for name in names: move first(copies(name) where it not in me.loot) to me.loot

  have_damage(amount as number): move take(me.supply, amount) to me.health_meter
  have_clank(amount as number): move take(me.supply, amount) to clank_area

  put_tile(name as word, x as number, y as number, degrees as number): |
    add_tile(placement(spare(name), cell(dungeon, x, y), degrees))

  next_tile(name as word): move spare(name) on top of tile_stack
  stand_in(name as word, letter as text): move me.pawn to room_of(name, letter)

  # Lays a tile at 5,5, with nothing around it, and puts my pawn in one of its rooms.
  visit(name as word, letter as text): |
    put_tile(name, 5, 5, 0)
    stand_in(name, letter)

values:
  room_of(name as word, letter as text): first(all_rooms where it.tile.name == name and it.name == letter)
  tile_at(x as number, y as number): cell(dungeon, x, y).tile
  clank_of(player): count(clank_area where it.owner == player)
  my_clank: clank_of(me)
  resources: "[me.skill, me.swords, me.boots]"
