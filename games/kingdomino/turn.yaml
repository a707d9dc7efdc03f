# The order of play.

procedures:
  setup:
    steps:
      castles: |
        as players: lay(placement(the home, cell(me.kingdom, 0, 0), 0))
      kings: |
        as players: move take(me.figures where it is king, kings_each) to lot
      length: lines_left = lines_in_game

  play:
    steps:
      first_claims: |
        deal_line()
        while lot is not empty:
          let figure = deal(lot, box)
          move figure to figure.owner.supply
          turn of figure.owner: offer claiming(figure)
      rounds: |
        while new_line is not empty: play_round()

  # The lower the domino that a king took, the sooner it plays and chooses again.
  play_round:
    steps:
      new_line: |
        move new_line where it.figures is empty to unclaimed
        move new_line to old_line
        deal_line()
      turns: |
        for domino in sorted(old_line by it.rank):
          let figure = first(domino.figures)
          turn of figure.owner: take_turn(figure, domino)

  deal_line: |
    if lines_left > 0:
      lines_left -= 1
      let dealt = deal(pile, new_line, line_length)
      for domino in sorted(dealt by it.rank): move domino to new_line

  take_turn(figure, domino):
    steps:
      build: |
        move figure to me.supply
        offer laying(domino) else: discard(domino)
      claim: |
        if new_line is not empty: offer claiming(figure)

  discard(domino): |
    say "{domino} fits nowhere and is discarded"
    move domino to me.discarded

menus:
  claiming(figure):
    asks: Which domino does your king claim?
  laying(domino):
    asks: Where do you lay this domino?

actions:
  claim:
    menu: claiming
    choose:
      domino: new_line
    require:
      still_free: domino.figures is empty
    do: move figure to domino
    says: claim {domino}

  lay:
    menu: laying
    choose:
      placement: placements(domino, me.kingdom)
    require:
      connected: connects(placement)
      within_the_limit: fits(me.kingdom.cells + placement.cells)
    do: lay(placement)
    says: lay {placement}

values:
  kings_each: 2 if count(players) == 2 else 1
  line_length: kings_each * count(players)

  # Just enough to fill every square but the castle's. The dominoes left over are never seen.
  lines_in_game: (kingdom_size * kingdom_size - 1) / 2 / kings_each
  kingdom_size: 5

  # One of its squares must touch the same terrain, or the castle.
  connects(placement): placement.joins is not empty or any(cell has castle for cell in placement.touching)

  fits(squares as list of cell): |
    max(it.x for it in squares) - min(it.x for it in squares) < kingdom_size
      and max(it.y for it in squares) - min(it.y for it in squares) < kingdom_size
