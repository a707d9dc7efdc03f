# The content of this pack is invented.
pack: {id: commissions, for: carcassonne, format: 1, version: 1, about: Secret commissions and events.}

kinds:
  card:
    starts_in: deck
    attributes:
      points: number
      goal: {type: flag, default: true}
      play: effect

zones:
  deck: {holds: card, shuffled: true}
  hand: {holds: card, per: player, seen_by: owner}
  done: {holds: card, per: player}

pieces:
  card:
    highwayman:
      count: 3
      points: 4
      goal: count(me.figures where it.feature is road) >= 2
    garrison:
      count: 3
      points: 5
      goal: count(me.figures where it.feature is city) >= 2
    pilgrim:
      count: 3
      points: 3
      about: Have a monk.
      goal: you_have_a_monk
    plague:
      count: 2
      play: spread_the_plague()
    lottery:
      count: 2
      play: |
        let n = roll(6)
        score n

values:
  you_have_a_monk: any(me.figures where it.feature is monastery)

procedures:
  spread_the_plague:
    says: each opponent takes back a figure
    do: |
      as opponents:
        choose figure in me.figures where figure.feature is not none "Who goes home?":
          send_home(figure)
        else: pass

steps:
  deal_cards:
    in: setup
    do: |
      for player in players:
        deal(deck, player.hand, 2)
  play_a_card:
    in: take_turn
    after: first_part
    do: offer cards
  unfinished:
    in: end
    do: |
      for player in players:
        score -1 * count(player.hand) to player for "unfinished commissions"

menus:
  cards:
    asks: Do you play a card?
    may_pass: true

actions:
  play:
    menu: cards
    choose: {card: me.hand}
    require: {goal_met: card.goal}
    do: |
      score card.points for card
      card.play()
      move card to me.done
      deal(deck, me.hand)
    says: play {card}

invariants:
  two_cards: all(count(player.hand) <= 2 for player in players)

scenarios:
  a_pilgrim:
    draws: {pile: [B], deck: [pilgrim, garrison, garrison, highwayman]}
    steps:
      - lay B 0,1 0
      - place meeple monastery 0,1
      - refused: play garrison
        because: goal_met
      - play pilgrim
      - scores: [3, 0]

  the_plague_strikes:
    draws: {pile: [B, U], deck: [garrison, garrison, plague, pilgrim]}
    steps:
      - lay B 0,1 0
      - place meeple monastery 0,1
      - pass
      - lay U 1,0 0
      - pass
      - play plague
      - asks: 0
      - figure meeple
      - check: count(seat(0).supply) == 7
  the_lottery:
    draws: {pile: [B], deck: [lottery], roll: [4]}
    steps:
      - lay B 0,1 0
      - pass
      - play lottery
      - scores: [4, 0]
      - final: [2, -2]
