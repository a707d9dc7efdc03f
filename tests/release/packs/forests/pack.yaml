# The content of this pack is invented.
pack: {id: forests, for: carcassonne, format: 1, version: 1, about: Forests and a wandering bear.}

segments:
  forest:
    shape: area
    groups: [bounded]
    marks: {deer: number}

pieces:
  tile:
    forest_edge:
      count: 6
      segments:
        - {forest: N, deer: 1}
        - field: En Es Se Sw Ws Wn
    forest_corner:
      count: 3
      segments:
        - forest: N E
        - {field: Se Sw Ws Wn, borders: N}
    forest_road:
      count: 3
      segments:
        - forest: N
        - road: E W
        - field: En Wn
        - field: Es Se Sw Ws
  figure:
    bear: {per: game, starts_in: box}

modifiers:
  forest_worth:
    value: worth
    when: feature is forest
    set: count(feature.tiles) + 3 * feature.deer if feature is complete else 0
  the_bear_scares:
    value: worth
    when: (the bear).cell in feature.cells
    multiply: 0
  the_dragon_leaves_the_bear:
    only_if: {with: princess_dragon}
    value: edible
    require: figure is not bear

triggers:
  the_bear_wanders:
    after: lay
    when: tile has forest
    do: |
      if (the bear).cell is none:
        move the bear to tile
      else:
        choose cell in (the bear).cell.neighbours where cell is laid "Where does the bear go?"
        move the bear to cell

looks:
  forest: {colour: "#1b5e20", symbol: T}
  bear: {symbol: B, outline: circle}
  deer: {symbol: d}

invariants:
  the_bear_is_on_a_tile: (the bear).cell is none or (the bear).cell is laid

scenarios:
  a_small_forest:
    draws: {pile: [forest_edge, forest_edge]}
    steps:
      - lay forest_edge 0,1 180
      - place meeple forest 0,1 S
      - lay forest_edge 0,2 0
      - cell 0,0
      - pass
      - scores: [8, 0]

  the_bear_spoils_a_forest:
    draws: {pile: [forest_edge, forest_edge]}
    steps:
      - lay forest_edge 0,1 180
      - place meeple forest 0,1 S
      - lay forest_edge 0,2 0
      - cell 0,2
      - pass
      - scores: [0, 0]
      - check: count(seat(0).supply) == 7
