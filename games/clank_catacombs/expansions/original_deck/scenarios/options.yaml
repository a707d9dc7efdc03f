# The two ways of using the deck.

scenarios:
  shuffled_in_makes_a_deck_of_two_hundred:
    steps:
      - check: count(dungeon_deck + row) >= 200
      - check: (dungeon_deck + row) has lute and (dungeon_deck + row) has wizard

  replacing_leaves_the_catacombs_cards_out:
    options: {original_cards: replacing}
    steps:
      - check: count(left_out) == 100 and left_out has lute
      - check: (dungeon_deck + row) has wizard and count(row) == 6

  replacing_keeps_other_expansions_cards:
    options: {original_cards: replacing}
    with: [promos]
    steps:
      - check: count(dungeon_deck + row) == 103
