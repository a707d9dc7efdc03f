# The four haunted Depths tiles. `invented` says what the photographs did not show.
# The layouts are model-read from photographs, and an icon may be wrong.

pieces:
  tile:
    D17:
      depths: true
      haunted: true
      invented: the prison in c
      segments:
        - {room: a, library: true}
        - {room: w, wayshrine: true}
        - {room: c, prison: true}
        - {room: d, secret: true}
        - {tunnel: a w, monsters: 1}
        - {tunnel: c w, monsters: 1}
        - tunnel: Nw a
        - tunnel: Ne a
        - tunnel: En d
        - tunnel: Es d
        - tunnel: Se c
        - tunnel: Sw c
        - tunnel: Ws c
        - tunnel: Wn a

    D18:
      depths: true
      haunted: true
      segments:
        - {room: a, prison: true}
        - {room: b, secret: true}
        - portal: p
        - tunnel: a b
        - tunnel: b p
        - tunnel: Nw > a
        - tunnel: Ne > b
        - {tunnel: En b, monsters: 1}
        - {tunnel: Es b, monsters: 1}
        - tunnel: Se > b
        - tunnel: Sw > a
        - {tunnel: Ws a, locks: 1}
        - {tunnel: Wn a, locks: 1}

    D19:
      depths: true
      haunted: true
      segments:
        - {room: a, cave: true, healing: 1}
        - tunnel: Nw a
        - tunnel: Ne a
        - tunnel: En a
        - tunnel: Es a
        - tunnel: Se a
        - {tunnel: Sw Ws, monsters: 1}
        - tunnel: Wn a

    D20:
      depths: true
      haunted: true
      segments:
        - {room: v, wayshrine: true}
        - {room: w, wayshrine: true}
        - {tunnel: v w, locks: 1}
        - {tunnel: v w, monsters: 2}
        - tunnel: Nw v
        - tunnel: Ne En
        - tunnel: Es w
        - tunnel: Se w
        - tunnel: Sw Ws
        - tunnel: Wn v
