# Bridges are left out, to save a question a turn.

scenarios:
  the_auctioneer_buys_or_sells_and_the_last_tile_is_free:
    about: Scores can go below 0, and everyone then lays the tile that they got.
    players: 3
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V, B]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - asks: 1
      - pick U
      - bid 2
      - asks: 2
      - refused: raise 2
      - raise 3
      - asks: 0
      - raise 5
      - asks: 1
      - buy
      - scores: [5, -5, 0]
      - asks: 2
      - pick V
      - bid 1
      - asks: 0
      - raise 2
      - sell
      - scores: [3, -5, 2]
      - asks: 1
      - lay U 1,0 0
      - pass
      - lay B 0,2 0
      - pass
      - lay V 2,0 0

  without_a_raise_the_auctioneer_loses_the_opening_bid:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick V
      - offered: bid 0
      - bid 4
      - pass
      - scores: [0, -4]
      - check: drawn has V and seat(0).bought has U

  after_selling_the_next_player_without_a_tile_is_auctioneer:
    players: 3
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V, B]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - raise 1
      - pass
      - sell
      - asks: 0
      - pick V
      - bid 0
      - asks: 1
      - offered: raise 1

  the_largest_raise_can_be_set:
    players: 2
    options: {bridge_rules: false, largest_raise: 50}
    draws: {pile: [bb_6, U, V]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick V
      - refused: bid 51
      - bid 50
      - offered: raise 100

  each_can_just_pick_a_tile:
    players: 3
    options: {bridge_rules: false, bazaar_trade: picking}
    draws: {pile: [bb_6, U, V, B]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick B
      - asks: 2
      - pick U
      - scores: [0, 0, 0]
      - check: drawn has B and seat(2).bought has U and seat(0).bought has V

  no_auction_with_too_few_tiles:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U]}
    given: leave_in_pile([bb_6, U])
    steps:
      - lay bb_6 0,1 0
      - pass
      - lay U 1,0 0

  bought_tiles_are_laid_although_the_pile_is_empty:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V]}
    given: leave_in_pile([bb_6, U, V])
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - pass
      - lay U 1,0 0
      - pass
      - lay V 2,0 0
      - pass
      - choices: 0

  a_bought_bazaar_starts_no_auction:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_6, bb_10, U, V]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick bb_10
      - bid 0
      - pass
      - lay bb_10 1,0 90
      - pass
      - lay U 2,0 0
      - pass
      - lay V 3,0 0

  a_discarded_bazaar_starts_no_auction:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V]}
    given: |
      put_tile(L, 0, -1, 180)
      put_tile(W, 0, 1, 0)
    steps:
      - lay U 1,0 0
      - pass
      - lay V 2,0 0

  a_bought_tile_that_fits_nowhere_is_replaced_from_the_pile:
    players: 2
    options: {bridge_rules: false}
    draws: {pile: [bb_10, C, U, V]}
    given: put_tile(L, 0, -1, 180)
    steps:
      - lay bb_10 1,0 90
      - pass
      - pick C
      - bid 0
      - pass
      - asks: 1
      - check: discarded has C and drawn has V and seat(0).bought has U

  an_abbey_is_no_substitute_for_a_bought_tile:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
    steps:
      - pass
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - pass
      - refused: abbey
      - check: drawn has U

  a_bought_hill_buries_a_tile_when_it_is_taken:
    players: 2
    with: [hills_sheep]
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, hs_3, C]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - pass
      - check: under_hills is empty
      - lay U 1,0 0
      - pass
      - check: drawn has hs_3 and under_hills has C

  no_dragon_tile_is_sold_before_the_first_volcano:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, pd_4, V]}
    steps:
      - lay bb_6 0,1 0
      - pass
      - check: set_aside has pd_4
      - offered: pick U
      - offered: pick V

  no_auction_if_setting_dragon_tiles_aside_leaves_too_few:
    players: 2
    with: [princess_dragon]
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, pd_4, U]}
    given: leave_in_pile([bb_6, U, pd_4])
    steps:
      - lay bb_6 0,1 0
      - pass
      - lay U 1,0 0

  the_catapult_comes_before_the_auction:
    players: 2
    with: [traders_builders, catapult]
    options: {bridge_rules: false, launches: real_table}
    draws: {pile: [bb_10, cat_6, U, V]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - lay bb_10 1,0 90
      - pass
      - second_part
      - lay cat_6 0,1 0
      - pass
      - knock_out
      - pass
      - pass
      - offered: pick U

  the_builders_second_part_comes_before_the_auction:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [bb_10, B, U, V]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - lay bb_10 1,0 90
      - pass
      - second_part
      - lay B 0,1 0
      - pass
      - offered: pick U

  the_auction_can_come_first:
    about: The second part is then drawn from the pile, and the bought tile waits for its turn.
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false, bazaar_with_builder: auction_first}
    draws: {pile: [bb_10, U, V, B]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - lay bb_10 1,0 90
      - pass
      - pick U
      - bid 0
      - pass
      - second_part
      - lay B 0,1 0
      - pass
      - lay U 2,0 0
      - pass
      - lay V 3,0 0

  a_bazaar_drawn_during_the_round_waits_for_its_end:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [bb_6, U, V, bb_5, B, E]}
    given: |
      put_figure(seat(1), meeple, road, 0, 0)
      put_figure(seat(1), builder, road, 0, 0)
    steps:
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - pass
      - lay U 1,0 0
      - pass
      - second_part
      - lay bb_5 0,-1 180
      - pass
      - lay V 2,0 0
      - pass
      - asks: 1
      - offered: pick B

  two_bazaars_in_one_turn_give_one_auction_after_the_other:
    players: 2
    with: [traders_builders]
    options: {bridge_rules: false}
    draws: {pile: [bb_10, bb_6, U, V, B, E]}
    given: |
      put_figure(seat(0), meeple, road, 0, 0)
      put_figure(seat(0), builder, road, 0, 0)
    steps:
      - lay bb_10 1,0 90
      - pass
      - second_part
      - lay bb_6 0,1 0
      - pass
      - pick U
      - bid 0
      - pass
      - lay U 2,0 0
      - pass
      - lay V 3,0 0
      - pass
      - offered: pick B

  the_last_abbeys_wait_for_the_bought_tiles:
    players: 2
    with: [abbey_mayor]
    options: {bridge_rules: false, bazaar_trade: picking}
    draws: {pile: [bb_6, U, V]}
    given: |
      put_tile(B, -1, -1, 0)
      put_tile(B, 1, -1, 0)
      put_tile(B, 0, -2, 0)
      leave_in_pile([bb_6, U, V])
    steps:
      - pass
      - lay bb_6 0,1 0
      - pass
      - pick U
      - lay U 1,0 0
      - pass
      - lay V 2,0 0
      - pass
      - asks: 1
      - offered: abbey

  a_bazaar_that_replaces_a_bought_tile_starts_an_auction:
    about: It waits until the other bought tile has been laid.
    players: 2
    options: {bridge_rules: false, bazaar_trade: picking}
    draws: {pile: [bb_10, C, U, bb_9, V, B]}
    given: put_tile(L, 0, -1, 180)
    steps:
      - lay bb_10 1,0 90
      - pass
      - pick C
      - lay bb_9 2,0 90
      - pass
      - lay U -1,0 0
      - pass
      - asks: 1
      - offered: pick V
