# The optional Mercy rule, from the Underworld expansion.
only_if: {mercy: true}

counters:
  shown_mercy: {type: flag, resets: turn}

actions:
  ask_for_mercy:
    menu: acting
    require:
      once_a_turn: not shown_mercy
      on_a_square_tile: here.tile is square
      wholly_trapped: distance(here, ways_out, open_to_me) is none
    do: |
      shown_mercy = true
      turn_my_tile()
    says: turn your tile to get free

values:
  # Rooms on other tiles, and rooms from which a new tile can be discovered.
  ways_out: |
    all_rooms where it.tile != here.tile
      or any(route in it.routes where route.destination is none and open_to_me(route) > 0)

  # Whether enough boots and swords would take me that way.
  open_to_me(route): |
    1 if may_follow(route) and leads_somewhere(route) and locks_to_open(route) <= me.lockpicks else -1

looks:
  shown_mercy: {panel: hidden}
