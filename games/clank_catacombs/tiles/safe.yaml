# The six safe tiles. `invented` says what the photographs did not show.
# The layouts are model-read from photographs, and an icon may be wrong.

pieces:
  tile:
    S1:
      starts_in: safe_tiles
      segments:
        - {room: a, cave: true}
        - {room: b, market: true}
        - {room: c, secret: true}
        - {room: d, cave: true, gold: 1}
        - {tunnel: b c, monsters: 1}
        - tunnel: Nw a
        - tunnel: Ne b
        - tunnel: En b
        - tunnel: Es d
        - tunnel: Se d
        - {tunnel: Sw c, monsters: 1}
        - tunnel: Ws c
        - tunnel: Wn a

    S2:
      starts_in: safe_tiles
      invented: the library in b
      segments:
        - room: a
        - {room: b, library: true}
        - {room: c, cave: true, secret: true}
        - tunnel: a c
        - tunnel: Nw a
        - {tunnel: Ne b, footprints: true}
        - {tunnel: En b, monsters: 1}
        - tunnel: Es a
        - {tunnel: Se b, monsters: 1}
        - tunnel: Sw c
        - tunnel: Ws c
        - tunnel: Wn a

    S3:
      starts_in: safe_tiles
      segments:
        - {room: a, secret: true}
        - room: b
        - {room: c, cave: true, chest: true}
        - room: d
        - tunnel: a b
        - tunnel: b c
        - tunnel: b d
        - tunnel: c d
        - {tunnel: Nw a, monsters: 1}
        - tunnel: Ne b
        - tunnel: En b
        - tunnel: Es d
        - {tunnel: Se d, locks: 1}
        - {tunnel: Sw Ws, monsters: 1}
        - tunnel: Wn a

    S4:
      starts_in: safe_tiles
      segments:
        - {room: a, secret: true}
        - room: b
        - {room: c, cave: true, healing: 1}
        - room: d
        - tunnel: a b
        - tunnel: a > c
        - tunnel: c > b
        - tunnel: c d
        - tunnel: Nw a
        - tunnel: Ne b
        - tunnel: En b
        - tunnel: Es d
        - tunnel: Se d
        - tunnel: Sw d
        - tunnel: Ws d
        - {tunnel: Wn a, monsters: 1}

    S5:
      starts_in: safe_tiles
      invented: the prison in a
      segments:
        - {room: a, cave: true, prison: true}
        - {room: b, secret: true}
        - room: c
        - {room: d, cave: true}
        - tunnel: a c
        - tunnel: b d
        - tunnel: c d
        - {tunnel: Nw a, monsters: 1}
        - tunnel: Ne b
        - tunnel: En > b
        - tunnel: Es > d
        - tunnel: Se d
        - tunnel: Sw c
        - tunnel: Ws > c
        - tunnel: Wn > a

    S6:
      starts_in: safe_tiles
      segments:
        - {room: a, cave: true, secret: true}
        - {room: b, secret: true}
        - room: c
        - room: d
        - tunnel: a d
        - tunnel: b c
        - tunnel: Nw a
        - {tunnel: Ne b, monsters: 1}
        - {tunnel: En b, locks: 1}
        - tunnel: Es d
        - tunnel: Se d
        - tunnel: Sw c
        - tunnel: Ws c
        - {tunnel: Wn a, monsters: 1}
