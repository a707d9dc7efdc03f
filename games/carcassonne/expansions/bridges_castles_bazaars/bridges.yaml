only_if: {bridge_rules: true}

zones:
  spare_bridges: {holds: tile, per: player, about: Bridges that you have yet to build.}
  unused_bridges: {holds: tile, about: With five or more players each has a bridge fewer.}

pieces:
  tile:
    bridge:
      count: 3
      per: player
      starts_in: spare_bridges
      overlay: true
      segments:
        - road: N S

values:
  # A bridge starts from a side of plain field, and meets a road there or nothing.
  bears_a_bridge(cell, way as direction): |
    let beyond = beside(cell, way)
    any(side(cell, way)) and all(it is field for it in side(cell, way))
      and (beyond is not laid or way.opposite in sides(beyond, road))

  stands_firm(span as placement): |
    all(bears_a_bridge(span.cell, way) for way in sides(span, road))
      and not any(it.cell == span.cell for it in copies(bridge))

  # Whether a bridge takes care of every side at which the tile on this cell doesn't match.
  mends_the_clashes(span as placement, cell): |
    all(way in sides(span, road) and span.cell in [cell, beside(cell, way)] for way in cell.clashes)

  bridge_sites(cell): |
    span for near in [cell] + cell.neighbours where near is laid
      for span in placements(first(me.spare_bridges), near)
      where mends_the_clashes(span, cell) and stands_firm(span)

  # A bridge is a straight road, so it can only help where roads would run into something else, all in one line.
  clashes_at_roads(placement): |
    let ways = placement.clashes
    any(ways) and last(ways) in [first(ways), first(ways).opposite]
      and all(way in sides(placement, road) or way.opposite in sides(beside(placement.cell, way), road)
              for way in ways)

modifiers:
  a_bridge_makes_it_fit:
    value: places_for
    when: me.spare_bridges is not empty
    add: |
      placement in placements(tile, board, 2)
        where clashes_at_roads(placement) and suppose(placement, any(bridge_sites(placement.cell)))

change:
  menus:
    laying:
      may_pass: me.spare_bridges is not empty and not any(may_lay(it) for it in placements(tile, board))
      pass_says: discard the tile, which fits only with a bridge
  invariants:
    every_side_matches: |
      let mismatched = board.cells where any(it.clashes)
      mismatched is empty or (count(mismatched) <= 3 and any(any(bridge_sites(cell)) for cell in mismatched))

steps:
  share_out_bridges:
    in: setup
    do: |
      as players: move take(me.spare_bridges, 3 - bridges_and_castles_each) to unused_bridges

  build_a_bridge:
    in: after_laying
    before: [traders_builders.builder_check, action]
    when: me.spare_bridges is not empty
    do: |
      if any(tile.cell.clashes):
        choose build in bridge_sites(tile.cell) "Your tile fits only with a bridge. Where do you build it?"
        lay(build)
      else:
        may choose build in bridge_sites(tile.cell) "Do you build a bridge, on your tile or beside it?":
          lay(build)

invariants:
  one_bridge_on_a_tile: |
    let built = copies(bridge) where it.cell is not none
    count(distinct(it.cell for it in built)) == count(built)
