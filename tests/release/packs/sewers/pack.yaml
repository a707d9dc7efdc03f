# The content of this pack is invented.
pack: {id: sewers, for: clank_catacombs, format: 1, version: 1, about: "Flooded tunnels, waders, a rat king and a trap."}

change:
  segments:
    tunnel: {marks: {flooded: flag}}

pieces:
  card:
    rat_king:
      count: 2
      monster: true
      cost: 3
      danger: true
      arrive: |
        as every_player: add_clank(1)
      defeat: gain_gold(4)
    tripwire:
      count: 3
      cost: 2
      skill: 1
  token:
    waders:
      count: 2
      starts_in: market_stock
      points: 3
      modifiers:
        dry_feet: {value: flood_damage, while_in: me.loot, set: 0}
  tile:
    cistern:
      count: 2
      depths: true
      segments:
        - {room: a, market: true}
        - {room: b, gold: 3}
        - {tunnel: a b, flooded: true}
        - tunnel: Nw a
        - tunnel: Ne a
        - {tunnel: En a, flooded: true}
        - tunnel: Es b
        - tunnel: Se b
        - {tunnel: Sw b, flooded: true}
        - tunnel: Ws Wn

values:
  flood_damage: 1

triggers:
  spring_a_tripwire:
    after: room_entered
    do: |
      let walker = me
      as every_opponent:
        may choose card in me.hand where card is tripwire "Spring your tripwire on {walker}?":
          discard(card)
          draw(1)
          as walker: add_clank(2)

steps:
  wade:
    in: go_along
    after: monsters
    when: route is flooded
    do: take_damage(min(flood_damage, bearable_damage))   # water never knocks you out

looks:
  flooded: {colour: "#3b82c4", symbol: "~"}

invariants:
  two_waders: count(copies(waders)) == 2

scenarios:
  floods_hurt:
    given: |
      start_with([sidestep])
      visit(cistern, "a")
    steps:
      - play_card sidestep
      - walk room 5,5 b
      - check: damage(me) == 1
  waders_help:
    given: |
      start_with([sidestep])
      visit(cistern, "a")
      me.gold = 7
    steps:
      - buy waders
      - play_card sidestep
      - walk room 5,5 b
      - check: damage(me) == 0
  the_rat_king:
    given: |
      start_with([])
      move spare(rat_king) to row
      me.swords = 3
    steps:
      - fight rat_king
      - check: me.gold == 4
  the_tripwire:
    given: |
      start_with([sidestep])
      visit(cistern, "a")
      move spare(tripwire) to seat(1).hand
    steps:
      - play_card sidestep
      - walk room 5,5 b
      - asks: 1
      - card tripwire
      - check: clank_of(seat(0)) == 2
