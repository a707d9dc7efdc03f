# With other expansions.

scenarios:
  the_round_waits_for_the_builders_second_part:
    about: Two fairs in one turn start one round.
    players: 2
    with: [traders_builders]
    draws: {pile: [U, B, U, B, cat_8, cat_6], roll: [1, 2]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay B 0,2 0
      - pass
      - lay cat_8 3,0 90
      - pass
      - second_part
      - lay cat_6 0,3 0
      - pass
      - target
      - scores: [5, 0]
      - asks: 1

  a_builder_cannot_be_hit_but_follows_his_follower_home:
    players: 2
    with: [traders_builders]
    options: {launches: real_table}
    draws: {pile: [U, B, U, cat_6]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place_builder road 2,0 W
      - lay cat_6 0,2 0
      - pass
      - knock_out
      - refused: hit builder of seat 0
      - hit meeple of seat 0
      - check: seat(0).supply has builder

  a_replacement_must_be_able_to_stand_there:
    players: 2
    with: [abbot]
    options: {launches: real_table}
    draws: {pile: [E_g, cat_6]}
    steps:
      - lay E_g 0,-1 180
      - place abbot garden 0,-1
      - lay cat_6 0,1 0
      - pass
      - seduction
      - nearest abbot of seat 0
      - refused: replacement meeple in supply
      - replacement abbot in supply
      - pass
      - final: [0, 2]

  a_seducer_can_take_a_tower_top:
    players: 2
    with: [tower]
    options: {launches: real_table}
    draws: {pile: [to_2, U, cat_6]}
    steps:
      - lay to_2 0,1 0
      - floor tower 0,1
      - lay U 1,0 0
      - place meeple tower 0,1
      - lay cat_6 0,2 0
      - pass
      - seduction
      - nearest meeple of seat 1
      - replacement meeple in supply
      - pass
      - check: count(seat(0).supply) == 6 and count(seat(1).supply) == 7

  followers_inside_carcassonne_can_be_hit_but_not_the_count:
    players: 2
    with: [count_king_robber]
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    given: |
      move first(seat(1).supply) to castle_district
    steps:
      - lay cat_6 0,-1 0
      - pass
      - knock_out
      - choices: 2
      - hit meeple of seat 1
      - check: count(seat(1).supply) == 7

  followers_inside_carcassonne_can_be_seduced:
    players: 2
    with: [count_king_robber]
    draws: {pile: [cat_6], roll: [4]}
    given: |
      move first(seat(1).supply) to castle_district
    steps:
      - lay cat_6 0,-1 0
      - pass
      - seduction
      - aim meeple of seat 1
      - replacement meeple in supply
      - check: count(seat(1).supply) == 7 and first(castle_district.figures).owner == seat(0)

  a_castle_is_no_shelter_from_a_knock_out_and_admits_no_seducer:
    players: 2
    with: [bridges_castles_bazaars]
    options: {launches: real_table, bridge_rules: false}
    draws: {pile: [E, cat_6, cat_7]}
    steps:
      - lay E 0,-1 180
      - place meeple city 0,-1 S
      - build_castle city 0,-1 S
      - lay cat_6 0,1 0
      - pass
      - seduction
      - nearest meeple of seat 0
      - asks: 0
      - pass
      - lay cat_7 0,2 0
      - pass
      - knock_out
      - hit meeple
      - check: count(seat(0).supply) == 7

  a_seducer_from_the_map_leaves_its_builder_and_the_fairy_behind:
    players: 2
    with: [traders_builders, princess_dragon]
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
      put_tile(B, 0, 2, 0)
      put_figure(seat(1), meeple, monastery, 0, 2)
    steps:
      - lay cat_6 0,1 0
      - fairy meeple
      - seduction
      - nearest meeple of seat 1
      - replacement meeple on road 0,0 E
      - check: seat(0).supply has builder and favourite is none and (the fairy).cell == cell(board, 0, 0)
      - final: [2, 0]

  the_fairy_is_no_shelter_from_a_knock_out:
    players: 2
    with: [princess_dragon]
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    given: put_figure(seat(0), meeple, road, 0, 0)
    steps:
      - lay cat_6 0,1 0
      - fairy meeple
      - knock_out
      - hit meeple
      - final: [0, 0]

  a_mayor_seduces_only_in_a_city_or_the_castle_district:
    players: 2
    with: [abbey_mayor, count_king_robber]
    options: {launches: real_table}
    draws: {pile: [cat_6]}
    given: |
      move first(seat(1).supply where it is meeple) to market_district
      put_figure(seat(0), meeple, road, 2, 2)
    steps:
      - lay cat_6 0,-1 0
      - pass
      - seduction
      - nearest meeple of seat 1
      - refused: replacement mayor
      - pass
      - nearest meeple of seat 0
      - refused: replacement mayor
      - offered: replacement wagon
