scenarios:
  a_pig_joins_its_own_farmer:
    players: 2
    draws: {pile: [E, B, B]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay B 0,-2 0
      - refused: place_pig field 0,-2 Nw
        because: beside_my_farmer
      - pass
      - lay B 0,-3 0
      - place_pig field 0,-3 Nw
      - final: [4, 0]

  a_pig_helps_its_owner_alone:
    players: 2
    draws: {pile: [E, U, B]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 1,0 0
      - place meeple field 1,0 Nw
      - lay B 1,-1 0
      - place_pig field 1,-1 Nw
      - final: [4, 3]

  a_pig_is_worth_nothing_without_the_majority:
    players: 2
    draws: {pile: [U, E, U, B, A, B]}
    steps:
      - lay U 1,0 0
      - place meeple field 1,0 Nw
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay U 2,0 0
      - place_pig field 2,0 Nw
      - lay B 0,1 0
      - place meeple field 0,1 Nw
      - lay A -1,0 270
      - pass
      - lay B 1,-1 0
      - pass
      - final: [0, 3]

  a_pig_is_no_knight:
    players: 2
    draws: {pile: [G, B, F]}
    steps:
      - lay G 0,-1 90
      - place meeple city 0,-1 S
      - lay B 0,1 0
      - pass
      - lay F 0,-2 90
      - refused: place_pig city 0,-2 S
        because: in_a_field

  a_pig_makes_5_of_the_original_4:
    players: 2
    options: {fields: original}
    draws: {pile: [E, B, B]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay B 0,1 0
      - pass
      - lay B 0,-2 0
      - place_pig field 0,-2 Nw
      - final: [5, 0]

  a_pig_counts_when_each_city_pays_once:
    players: 2
    options: {fields: once_per_player}
    draws: {pile: [E, B, B]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay B 0,1 0
      - pass
      - lay B 0,-2 0
      - place_pig field 0,-2 Nw
      - final: [4, 0]

  no_pigs_without_farmers:
    players: 2
    options: {farmers: false}
    steps:
      - check: count(me.supply) == 8 and me.supply has builder

  a_pig_goes_home_with_the_last_farmer:
    players: 2
    with: [tower]
    draws: {pile: [E, B, B, to_2]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay B 0,1 0
      - pass
      - lay B 0,-2 0
      - place_pig field 0,-2 Nw
      - lay to_2 1,-1 0
      - floor tower 1,-1
      - capture meeple of seat 0
      - check: seat(0).supply has pig

  the_dragon_eats_a_pig:
    players: 2
    with: [princess_dragon]
    draws: {pile: [E, B, B, pd_1, pd_16]}
    steps:
      - lay E 0,-1 180
      - place meeple field 0,-1 Nw
      - lay B 0,1 0
      - pass
      - lay B 0,-2 0
      - place_pig field 0,-2 Nw
      - lay pd_1 0,-3 0
      - lay pd_16 1,0 0
      - pass
      - step 0,-2
      - check: seat(0).supply has pig
      - final: [3, 0]

  no_pig_or_builder_on_a_new_volcano:
    players: 2
    with: [princess_dragon]
    draws: {pile: [U, B, U, B, pd_17]}
    steps:
      - lay U 1,0 0
      - place meeple road 1,0 W
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - place meeple field 2,0 Nw
      - lay B 0,2 0
      - pass
      - lay pd_17 3,0 0
      - refused: place_builder road 3,0 W
        because: may_stand_there
      - refused: place_pig field 3,0 Nw
        because: may_stand_there
