# Tunnels, teleports, and tiles that are discovered or turned.

values:
  location(player): player.pawn.segment
  here: me.pawn.segment
  all_rooms: segments(dungeon, room)
  square(tile): count(tile.cells) == 1

  # A route is a whole tunnel, with the icons of all its pieces.
  boots_for(route): 2 if route.footprints else 1
  monsters_on(route): 0 if me.ignores_monsters else route.monsters
  locks_to_open(route): |
    if route.locks == 0: 0
    else: sum(piece.locks for piece in route.segments where not piece.unlocked)

  may_go_against_arrows: false
  may_follow(route): not route.wrong_way or may_go_against_arrows
  may_enter(room as segment): room is not crypt or you_hold_an_artifact
  stopped_by_a_cave: me.exhausted and not me.ignores_caves
  survivable(route): route.monsters == 0 or monsters_on(route) <= me.swords + bearable_damage

  leads_somewhere(route): |
    if route.destination is none: tile_stack is not empty
    else: may_enter(route.destination)

  can_walk(route): |
    may_follow(route) and leads_somewhere(route) and survivable(route)
      and boots_for(route) <= me.boots and locks_to_open(route) <= me.lockpicks

  # How a route that left the map can go on, now that its tile is there.
  ways_on(route, on_foot as flag): |
    route.onward where (can_walk(it) if on_foot else leads_somewhere(it))

  passable_rotations(tile, route, on_foot as flag): |
    placements(tile, route.beyond) where suppose(it, any(ways_on(route, on_foot)))

  other_rotations(tile): |
    placement(tile, tile.cell, degrees) for degrees in [0, 90, 180, 270] where degrees != tile.rotation

  # Words for the moves on offer.
  end_of(route): |
    if route.destination is none: "a new tile at {route.beyond}"
    else: "{route.destination}"
  perils(route): |
    if monsters_on(route) == 0: ""
    if monsters_on(route) == 1: ", past a monster"
    else: ", past {monsters_on(route)} monsters"
  toll(route): |
    if locks_to_open(route) == 0: "boots: {boots_for(route)}"
    else: "boots: {boots_for(route)}, lockpicks: {locks_to_open(route)}"

procedures:
  # The boots and lockpicks have been paid.
  go_along(route):
    steps:
      locks: |
        for piece in route.segments where piece.locks > 0: piece.unlocked = true
      monsters: |
        if monsters_on(route) > 0: face_monsters(monsters_on(route))
      arrive: come_out_of(route)

  face_monsters(monsters as number): |
    let fewest = max(0, monsters - bearable_damage)
    let most = min(monsters, me.swords)
    let spent = fewest
    if most > fewest:
      choose swords in fewest..most "How many swords do you spend? Each other monster deals 1 damage."
      spent = swords
    me.swords -= spent
    take_damage(monsters - spent)

  come_out_of(route): |
    if route.segments has portal: me.used_a_portal = true
    enter(route.destination)

  walk_into_the_unknown(route): |
    let way = find_the_end(route, true)
    if way is not none:
      me.boots -= boots_for(way)
      me.lockpicks -= locks_to_open(way)
      go_along(way)

  teleport_along(route): |
    let way = find_the_end(route, false)
    if way is none: may_teleport()
    else: come_out_of(way)

  # Lays tiles until the route reaches a room. If it can't, the pawn stays and nothing is paid.
  find_the_end(route, on_foot as flag):
    returns: route
    do: |
      if route.destination is not none: return route
      let discovered = discover_tile(route, on_foot)
      if not discovered: return none
      let ways = ways_on(route, on_foot)
      if ways is empty:
        say "There is no way through"
        return none
      if count(ways) == 1: return find_the_end(first(ways), on_foot)
      choose way in ways "Which way do you go on?"
      return find_the_end(way, on_foot)

  # Says whether the tile was laid. It isn't if something done in a pause has changed the way to it.
  discover_tile(route, on_foot as flag):
    returns: flag
    do: |
      let tile = deal(tile_stack, revealed)
      let rotations = placements(tile, route.beyond)
      let passable = passable_rotations(tile, route, on_foot)
      let may_pause = on_foot and passable != rotations
      offer laying(passable if any(passable) else rotations, may_pause) else: offer pausing
      if tile not in revealed: return true
      if me is in_play and route in here.routes:
        passable = passable_rotations(tile, route, on_foot)
        offer laying(passable if any(passable) else rotations, false)
        return true
      say "The move is broken off, and the tile goes back"
      move tile on top of tile_stack
      return false

  # Adds the next tile without a move.
  add_next_tile(cell): |
    let tile = deal(tile_stack, revealed)
    offer laying(placements(tile, cell), false)

  add_tile(placement):
    steps:
      lay: lay(placement)
      artifacts: |
        for room in placement.tile.segments where room is artifact: move artifact_for(room) to room
      haunting: |
        if placement.tile is haunted: release_a_ghost()

  turn_tile(placement): |
    lay(placement)
    say "The tile at {placement.cell} turns"

  turn_my_tile: |
    choose rotation in other_rotations(here.tile) "Which way do you turn your tile?"
    turn_tile(rotation)

menus:
  laying(rotations as list of placement, may_pause as flag):
    asks: Which way round do you lay the new tile?
    may_pass: may_pause
    pass_says: pause, to get what another way round needs
  pausing:
    asks: What do you do before you lay the tile?
    may_pass: true
    pass_says: go on with the move
    again: me is in_play
    waits: true

actions:
  lay:
    menu: laying
    choose:
      placement: rotations
    do: add_tile(placement)
    says: lay {placement}
