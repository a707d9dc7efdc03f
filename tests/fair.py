"""An invented game that plays in a blink, and expansions that unbalance or break it."""

FAIR = """
pack: {id: fair, format: 1, players: {min: 2, max: 4}}
options:
  visits: {default: 3, min: 1, max: 3}
kinds:
  prize: {starts_in: sack, attributes: {points: number}}
zones:
  sack: {holds: prize, shuffled: true}
  stall: {holds: prize}
  basket: {holds: prize, per: player}
pieces:
  prize:
    apple: {count: 5, points: 1}
    ribbon: {count: 5, points: 2}
    kite: {count: 5, points: 4}
menus:
  browsing: {asks: "What do you take?"}
actions:
  take:
    menu: browsing
    choose: {prize: stall}
    do: |
      move prize to me.basket
      score prize.points for "prizes"
procedures:
  play: |
    repeat visits:
      for player in players:
        turn of player: visit()
  visit:
    steps:
      stock: deal(sack, stall, 3 - count(stall))
      browse: offer browsing
      luck: |
        let pips = roll(4)
        score pips for "luck"
"""

GIANT = """
pack: {id: giant_prize, for: fair, format: 1}
pieces:
  prize:
    giant: {points: 40}
"""

HEAD_START = """
pack: {id: head_start, for: fair, format: 1}
steps:
  head_start: {in: visit, when: turn_number == 1, do: score 4 for "head start"}
"""

RICKETY = """
pack: {id: rickety, for: fair, format: 1}
steps:
  collapse: {in: visit, do: score 0 / (2 - count(me.basket where it is apple))}
"""

TREADMILL = """
pack: {id: treadmill, for: fair, format: 1}
steps:
  pace:
    in: visit
    do: |
      while true:
        choose foot in 1..2 "Which foot?"
"""
