# Laying tiles and placing followers. The start tile D lies at 0,0: city north, road east to west.

scenarios:
  the_box_is_set_out:
    players: 5
    steps:
      - check: count(tiles) == 72 and count(board) == 1 and first(board) is D
      - check: all(count(player.supply) == 7 for player in players)
      - asks: 0

  sides_must_match_both_ways:
    about: A road's side has field halves too, but a plain field does not fit it.
    players: 2
    draws: {pile: [B, A]}
    steps:
      - refused: lay B 1,0 0
      - lay B 0,1 0
      - pass
      - refused: lay A 0,2 180
      - refused: lay A 1,0 0
      - lay A 1,0 90

  a_road_does_not_end_against_a_field:
    players: 2
    draws: {pile: [A]}
    steps:
      - refused: lay A 0,1 180
      - offered: lay A 0,1 0

  a_tile_must_share_a_side:
    about: A corner is not enough.
    players: 2
    draws: {pile: [B]}
    steps:
      - refused: lay B 1,1 0
      - refused: lay B 0,2 0
      - refused: lay B 0,0 0

  a_refused_move_changes_nothing:
    players: 2
    draws: {pile: [E]}
    steps:
      - refused: lay E 0,-1 0
      - asks: 0
      - check: count(board) == 1 and drawn has E
      - lay E 0,-1 180
      - asks: 0

  a_tile_that_fits_must_be_laid:
    players: 2
    draws: {pile: [E]}
    steps:
      - refused: pass

  equal_rotations_are_offered_once:
    about: A straight road fits east, west and south, in one way each.
    players: 2
    draws: {pile: [U]}
    steps:
      - choices: 3

  a_tile_that_fits_nowhere_leaves_the_game:
    players: 2
    draws: {pile: [E, C, U]}
    steps:
      - lay E 0,-1 180
      - pass
      - says: "fits nowhere"
      - check: discarded has C and drawn has U
      - asks: 1

  enclosing_a_hole_is_legal:
    about: The hole at 0,1 is no neighbour for a monastery.
    players: 2
    draws: {pile: [U, B, B, B, E, U, B]}
    steps:
      - lay U 1,0 0
      - pass
      - lay B 1,1 0
      - place meeple monastery 1,1
      - lay B 1,2 0
      - place meeple monastery 1,2
      - lay B 0,2 0
      - pass
      - lay E -1,2 180
      - pass
      - lay U -1,0 0
      - pass
      - lay B -1,1 0
      - pass
      - check: cell(board, 0, 1) is not laid
      - final: [3, 5]

  a_follower_needs_an_unoccupied_feature:
    about: Your own follower bars you too.
    players: 2
    draws: {pile: [U, U, U]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay U 2,0 0
      - refused: place meeple road 2,0 W
        because: unoccupied
      - pass
      - lay U -1,0 0
      - refused: place meeple road -1,0 E
        because: unoccupied
      - offered: place meeple field -1,0 Nw

  a_follower_goes_on_the_new_tile:
    players: 2
    draws: {pile: [B]}
    steps:
      - lay B 0,1 0
      - refused: place meeple city 0,0 N
      - choices: 3

  segments_of_one_feature_are_offered_once:
    about: >-
      The last tile's two fields meet around the monastery, so the choices are the road, the field and
      passing.
    players: 2
    draws: {pile: [A, U]}
    steps:
      - lay A -1,0 270
      - pass
      - lay U 1,0 0
      - choices: 3

  occupancy_is_judged_after_the_whole_tile_has_merged:
    about: >-
      The last tile's outer field touches no farmer's field itself. It reaches one through its inner field,
      around the monastery.
    players: 2
    draws: {pile: [E, U, A, V]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,-1 90
      - pass
      - lay A -1,0 270
      - pass
      - lay V 1,0 90
      - refused: place meeple field 1,0 Se
        because: unoccupied
      - refused: place meeple field 1,0 Nw
        because: unoccupied

  followers_come_back_too_late_for_the_action:
    players: 2
    draws: {pile: [G, B, E]}
    given: |
      move take(seat(0).supply, 6) to first(board.features where it is field)
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay E 0,-2 180
      - asks: 1
      - check: count(seat(0).supply) == 1
      - scores: [6, 0]

  the_game_ends_with_the_pile:
    players: 2
    draws: {pile: [G]}
    given: leave_in_pile([G])
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - says: "city: 2 tiles × 1 = 2"
      - scores: [2, 0]

  the_game_ends_when_the_last_tile_is_discarded:
    players: 2
    draws: {pile: [E, C]}
    given: leave_in_pile([E, C])
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - check: discarded has C
      - scores: [3, 0]
