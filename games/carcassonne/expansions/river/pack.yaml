pack:
  id: river
  for: carcassonne
  format: 1
  version: 1
  about: The map begins with a river, from its source to a lake.

options:
  river_bends:
    default: no_u_turn
    choices: [no_u_turn, no_third_bend, never_back]
    about: >-
      Two bends side by side may never turn the same way. Further, no three bends running
      may do so; or the river may never flow back toward its source.
  start_tile:
    default: shuffled_in
    choices: [shuffled_in, left_out]
    about: What becomes of the usual start tile.

segments:
  river: {shape: line}

change:
  kinds:
    tile:
      attributes: {source: flag, lake: flag}

counters:
  bends: {type: list of direction, about: The way that the river flowed after each of its bends.}

triggers:
  start_at_the_source:
    instead_of: lay_start_tile
    do: |
      if start_tile is left_out: move spare(D) to discarded
      lay(placement(first(pile where it is source), cell(board, 0, 0), 0))
      move pile where it is lake on top of pile
      move pile where it has river and it is not lake on top of pile

  note_the_bend:
    only_if: {river_bends: no_third_bend}
    after: lay
    when: tile has river
    do: bends += turns_toward(placement)

modifiers:
  river_flows_on:
    value: may_lay
    when: placement.tile has river
    require: count(inflows(placement)) == 1

  no_u_turn:
    value: may_lay
    when: placement.tile has river
    require: not any(way in turns_toward(placement) where way in sides(upstream(placement), river))

  # Two bends the same way reverse the flow, and a third would reverse the first of them.
  no_third_bend:
    only_if: {river_bends: no_third_bend}
    value: may_lay
    when: placement.tile has river and count(bends) >= 2
    require: |
      let flows = reversed([east] + bends)
      first(flows) != item(flows, 3).opposite or item(flows, 2).opposite not in turns_toward(placement)

  never_back:
    only_if: {river_bends: never_back}
    value: may_lay
    when: placement.tile has river
    require: west not in sides(placement, river) - inflows(placement)

values:
  # The sides at which a tile would meet the river.
  inflows(placement): sides(placement, river) where beside(placement.cell, it) is laid
  upstream(placement): beside(placement.cell, first(inflows(placement)))

  # The sides by which the river would leave it, other than straight on.
  turns_toward(placement): |
    if inflows(placement) is empty: []
    else: sides(placement, river) - inflows(placement) - [first(inflows(placement)).opposite]

invariants:
  river_is_in_one_piece: count(board.features where it is river) == 1
  nobody_stands_on_water: all(it.figures is empty for it in board.features where it is river)
