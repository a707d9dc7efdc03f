options:
  start_face:
    default: green
    choices: [green, red]
    about: Which face of the start tile is up, by the glow around its Crypt.
  mastery:
    default: one_fewer
    choices: [one_fewer, one_each]
    about: There is one Mastery token fewer than there are players; or, as in the rulebook, one for each.
  empty_deck:
    default: reshuffle
    choices: [reshuffle, game_over]
    about: When the Dungeon Deck runs out, its discards make a new one; or, as in the rulebook, the game ends.
  drawn_ghosts:
    default: to_bag
    choices: [to_bag, to_clank_area]
    about: After an attack, ghost cubes go back into the bag; or, as in the rulebook, to the Clank! area.
  mercy:
    default: false
    about: Once a turn, a player who is wholly trapped may turn their own tile.
