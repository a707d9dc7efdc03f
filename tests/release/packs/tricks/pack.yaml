# The content of this pack is invented.
pack:
  id: tricks
  format: 1
  version: 1
  about: Bid how many tricks you will take. Follow suit; stars are trumps.
  players: {min: 2, max: 4}

options:
  rounds: {default: 3, min: 1, max: 5}

kinds:
  card:
    starts_in: deck
    attributes:
      suit: [suns, moons, stars]
      rank: number

pieces:
  card:
    suns_1: {suit: suns, rank: 1}
    suns_2: {suit: suns, rank: 2}
    suns_3: {suit: suns, rank: 3}
    suns_4: {suit: suns, rank: 4}
    suns_5: {suit: suns, rank: 5}
    suns_6: {suit: suns, rank: 6}
    moons_1: {suit: moons, rank: 1}
    moons_2: {suit: moons, rank: 2}
    moons_3: {suit: moons, rank: 3}
    moons_4: {suit: moons, rank: 4}
    moons_5: {suit: moons, rank: 5}
    moons_6: {suit: moons, rank: 6}
    stars_1: {suit: stars, rank: 1}
    stars_2: {suit: stars, rank: 2}
    stars_3: {suit: stars, rank: 3}
    stars_4: {suit: stars, rank: 4}
    stars_5: {suit: stars, rank: 5}
    stars_6: {suit: stars, rank: 6}

zones:
  deck: {holds: card, shuffled: true}
  hand: {holds: card, per: player, seen_by: owner}
  table: {holds: card}
  won: {holds: card, per: player}

counters:
  bid: {per: player}
  tricks: {per: player}
  leader: {type: player}
  played_by: {per: card, type: player}

procedures:
  setup: leader = first(players)
  play: |
    repeat rounds:
      move cards to deck
      for player in players:
        deal(deck, player.hand, 4)
        player.tricks = 0
      as leader.clockwise:
        choose promise in 0..4 "How many tricks?"
        me.bid = promise
      while leader.hand is not empty:
        for player in leader.clockwise:
          turn of player: offer playing
        leader = winning_card.played_by
        leader.tricks += 1
        say "{leader} takes the trick"
        move table to leader.won
      as players:
        score me.tricks for "tricks"
        if me.tricks == me.bid: score 5 for "an exact bid"

menus:
  playing: {asks: Which card do you play?}

actions:
  play:
    menu: playing
    choose: {card: me.hand}
    require:
      follow_suit: table is empty or card.suit == led or not any(me.hand where it.suit == led)
    do: |
      card.played_by = me
      move card to table
    says: play {card}

values:
  led: first(table).suit
  power(card): card.rank + (20 if card is stars else 10 if card.suit == led else 0)
  winning_card: first(highest(table by power(it)))
  estimate(player): player.score + 5 - 2 * abs(player.bid - player.tricks)

invariants:
  no_card_is_lost: box is empty
  tricks_match_cards_won: all(count(player.won) == player.tricks * count(players) for player in players)

scenarios:
  trumps_win:
    options: {rounds: 1}
    draws: {deck: [suns_6, suns_5, moons_1, moons_2, stars_1, moons_3, moons_4, moons_5]}
    steps:
      - promise 1
      - promise 3
      - play suns_6
      - play stars_1
      - check: seat(1).tricks == 1
      - play moons_3
      - refused: play suns_5
        because: follow_suit
  the_first_card_sets_the_suit:
    options: {rounds: 1}
    draws: {deck: [stars_6, moons_1, moons_2, moons_3, suns_6, suns_5, suns_4, suns_3]}
    steps:
      - promise 4
      - promise 0
      - play moons_1
      - play suns_6
      - check: seat(0).tricks == 1
      - play stars_6
      - play suns_5
      - play moons_2
      - play suns_4
      - play moons_3
      - play suns_3
      - scores: [9, 5]
