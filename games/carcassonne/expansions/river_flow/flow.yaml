counters:
  course:
    per: cell
    type: list of direction
    about: The ways that the river has flowed on its way to this cell, the latest first.

values:
  # The sides by which the water would enter a tile, and leave it.
  inflows(placement): sides(placement, river) where beside(placement.cell, it) is laid
  outflows(placement): sides(placement, river) - inflows(placement)

  upstream(placement): beside(placement.cell, first(inflows(placement)))

  course_to(placement): |
    let flow = first(inflows(placement)).opposite
    let so_far = upstream(placement).course
    so_far if flow == first(so_far) else [flow] + so_far

  # Two bends the same way reverse the flow, and a third would reverse the first of them.
  third_bend(placement): |
    let flows = course_to(placement)
    count(flows) >= 3 and first(flows) == item(flows, 3).opposite
      and item(flows, 2).opposite in outflows(placement)

triggers:
  start_at_the_source:
    instead_of: lay_start_tile
    when: pile has source
    do: |
      if start_tile is left_out: move spare(D) to discarded
      let spring = cell(board, 0, 0)
      lay(placement(first(pile where it is source), spring, 0))
      spring.course = [east]
      move pile where it is lake on top of pile
      move pile where it has river and it is not lake on top of pile

  follow_the_river:
    before: lay
    when: tile has river
    do: placement.cell.course = course_to(placement)

modifiers:
  river_flows_on:
    value: may_lay
    when: placement.tile has river
    require: count(inflows(placement)) == 1

  no_u_turn:
    value: may_lay
    when: placement.tile has river and any(inflows(placement))
    require: first(upstream(placement).course).opposite not in outflows(placement)

  no_third_bend:
    only_if: {river_bends: no_third_bend}
    value: may_lay
    when: placement.tile has river and any(inflows(placement))
    require: not third_bend(placement)

  never_back:
    only_if: {river_bends: never_back}
    value: may_lay
    when: placement.tile has river
    require: west not in outflows(placement)

invariants:
  river_is_in_one_piece: count(board.features where it is river) <= 1
  nobody_stands_on_water: all(it.figures is empty for it in board.features where it is river)
