# Most of these begin with a field south of the start tile, beside one completed city.

scenarios:
  a_barn_scores_the_farmers_at_once_and_4_a_city_at_the_end:
    players: 2
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_figure(seat(1), meeple, field, 0, 1)
    steps:
      - lay B 1,1 0
      - refused: place_barn corner 2,1
        because: four_fields_meet
      - refused: place_barn corner 1,2
        because: four_fields_meet
      - place_barn corner 1,1
      - scores: [0, 3]
      - check: count(seat(1).supply where it is meeple) == 7
      - final: [4, 3]

  its_field_takes_no_farmer_and_no_second_barn:
    players: 2
    draws: {pile: [B, B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_tile(U, 2, 0, 0)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay B 2,1 0
      - refused: place meeple field 2,1 Nw
        because: no_barn_there
      - refused: place_barn corner 2,1
        because: no_other_barn
      - offered: place meeple monastery 2,1

  farmers_who_join_it_score_1_a_city:
    players: 2
    draws: {pile: [B, B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_tile(B, 3, 1, 0)
      put_figure(seat(1), meeple, field, 3, 1)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay B 2,1 0
      - pass
      - scores: [0, 1]
      - final: [4, 1]

  only_the_majority_is_paid_and_all_go_home:
    players: 2
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_figure(seat(0), meeple, field, 0, 1)
      put_figure(seat(1), meeple, field, 0, 1)
      put_figure(seat(1), meeple, field, 0, 1)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - scores: [0, 3]
      - check: claimed is empty

  a_pig_adds_1_both_ways_and_goes_home:
    players: 2
    with: [traders_builders]
    draws: {pile: [B, B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_tile(B, 3, 1, 0)
      put_figure(seat(0), meeple, field, 0, 1)
      put_figure(seat(0), pig, field, 0, 1)
      put_figure(seat(1), meeple, field, 3, 1)
      put_figure(seat(1), pig, field, 3, 1)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - scores: [4, 0]
      - lay B 2,1 0
      - pass
      - scores: [4, 2]
      - check: all(player.supply has pig for player in players)
      - final: [8, 2]

  barns_in_a_merged_field_each_score_fully:
    players: 2
    draws: {pile: [B, B, U]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_tile(U, 3, 0, 0)
      put_tile(U, 4, 0, 0)
      put_tile(B, 3, 1, 0)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay B 4,1 0
      - place_barn corner 4,1
      - lay U 2,0 0
      - pass
      - final: [4, 4]

  a_city_that_reaches_the_corner_leaves_no_room:
    players: 2
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(am_9, 0, 1, 0)
    steps:
      - lay B 1,1 0
      - refused: place_barn corner 1,1
        because: four_fields_meet

  farmers_who_join_a_barn_score_1_under_the_original_rule_too:
    players: 2
    options: {fields: original}
    draws: {pile: [B, B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_tile(B, 3, 1, 0)
      put_figure(seat(1), meeple, field, 3, 1)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay B 2,1 0
      - pass
      - final: [4, 1]

  no_barn_on_a_new_volcano:
    players: 2
    with: [princess_dragon]
    draws: {pile: [pd_1]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
    steps:
      - lay pd_1 1,1 0
      - asks: 1     # nothing at all could be placed
      - check: seat(0).barn in seat(0).supply

  the_dragon_leaves_a_barn_standing:
    players: 2
    with: [princess_dragon]
    draws: {pile: [B, pd_16]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      move the dragon to cell(board, 0, 1)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - lay pd_16 2,0 0
      - pass
      - step 1,1
      - step 1,0
      - step 0,0
      - final: [4, 0]

  no_barns_without_farmers:
    players: 2
    options: {farmers: false}
    steps:
      - check: count(seat(0).supply) == 7 + 2

  a_new_barn_pays_farmers_4_under_the_original_rule:
    about: Only the farmers of its own field compete. The two beyond the city score at the end.
    players: 2
    options: {fields: original}
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_figure(seat(1), meeple, field, 0, 1)
      put_figure(seat(0), meeple, field, 0, 2)
      put_figure(seat(0), meeple, field, 0, 2)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - scores: [0, 4]
      - final: [8, 4]

  a_city_that_pays_once_pays_again_after_a_barn:
    players: 2
    options: {fields: once_per_player}
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_figure(seat(1), meeple, field, 0, 1)
      put_figure(seat(1), meeple, field, 0, 2)
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - scores: [0, 3]
      - final: [4, 6]

  the_fairy_adds_3_for_a_farmer_whom_a_barn_sends_home:
    about: His owner then starts a turn without her.
    players: 2
    with: [princess_dragon]
    draws: {pile: [B]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(E, 0, 1, 180)
      put_tile(E, 0, 2, 0)
      put_figure(seat(1), meeple, field, 0, 1)
      favourite = first(seat(1).figures where it.cell is not none)
      move the fairy to favourite.segment
    steps:
      - lay B 1,1 0
      - place_barn corner 1,1
      - scores: [0, 6]

  a_barn_is_not_captured:
    players: 2
    with: [tower]
    draws: {pile: [to_2, U]}
    given: |
      put_tile(U, 1, 0, 0)
      put_tile(B, 0, 1, 0)
    steps:
      - lay to_2 1,1 0
      - place_barn corner 1,1
      - lay U 2,0 0
      - floor tower 1,1
      - asks: 0
      - check: seat(0).barn.corner is not none

  the_city_of_carcassonne_pays_a_barn_4:
    players: 2
    with: [count_king_robber]
    options: {king_rules: false}
    draws: {pile: [B]}
    given: put_tile(B, 1, -1, 0)
    steps:
      - lay B 2,-1 0
      - place_barn corner 2,0
      - final: [4, 0]
