# The Depths tiles that are not haunted. `invented` says what the photographs did not show.
# The layouts are model-read from photographs, and an icon may be wrong.

pieces:
  tile:
    D01:
      depths: true
      segments:
        - {room: a, artifact: true}
        - {room: w, wayshrine: true}
        - {room: c, market: true, secret: true}
        - portal: p
        - tunnel: w > a
        - {tunnel: a p, monsters: 1}
        - tunnel: Nw Wn
        - {tunnel: Ne w, monsters: 1}
        - {tunnel: En w, monsters: 1}
        - tunnel: Es Se
        - tunnel: Sw c
        - tunnel: Ws c

    D02:
      depths: true
      segments:
        - {room: a, market: true}
        - {room: b, chest: true}
        - {room: c, cave: true, artifact: true}
        - tunnel: a b
        - tunnel: a c
        - tunnel: Nw a
        - tunnel: Ne a
        - {tunnel: En c, monsters: 1}
        - {tunnel: Es c, monsters: 1}
        - {tunnel: Se c, monsters: 1}
        - {tunnel: Sw b, footprints: true}
        - tunnel: Ws b
        - tunnel: Wn a

    D03:
      depths: true
      segments:
        - room: a
        - {room: b, cave: true, artifact: true}
        - {room: c, chest: true}
        - portal: p
        - tunnel: a b
        - tunnel: a p
        - tunnel: Nw a
        - {tunnel: Ne b, monsters: 1}
        - tunnel: En b
        - {tunnel: Es c, locks: 1}
        - tunnel: Se b
        - tunnel: Sw c
        - tunnel: Ws c
        - tunnel: Wn c

    D04:
      depths: true
      invented: the plus marks in a
      segments:
        - {room: w, wayshrine: true}
        - {room: a, artifact: true, plus: 1}
        - {tunnel: w a, locks: 1}
        - {tunnel: w a, monsters: 1}
        - tunnel: Nw w
        - tunnel: Ne w
        - {tunnel: En w, monsters: 1}
        - {tunnel: Es Ws, monsters: 1}
        - tunnel: Se Sw
        - {tunnel: Wn w, monsters: 1}

    D05:
      depths: true
      invented: the plus marks in c
      segments:
        - {room: a, cave: true, secret: true}
        - {room: b, market: true}
        - {room: c, artifact: true, plus: 1}
        - tunnel: a b
        - {tunnel: a c, monsters: 1}
        - {tunnel: Nw a, monsters: 1}
        - {tunnel: Ne b, locks: 1}
        - tunnel: En b
        - {tunnel: Es c, footprints: true}
        - tunnel: Se c
        - {tunnel: Sw c, monsters: 2}
        - tunnel: Ws a
        - tunnel: Wn > a

    D06:
      depths: true
      invented: the prison in b and the plus marks in c
      segments:
        - {room: a, cave: true, healing: 1}
        - {room: b, prison: true}
        - {room: c, artifact: true, plus: 2}
        - {room: d, cave: true}
        - fork: j
        - tunnel: a j
        - tunnel: b j
        - {tunnel: j c, locks: 1}
        - {tunnel: c d, footprints: true}
        - {tunnel: Nw a, monsters: 1}
        - tunnel: Ne b
        - tunnel: En b
        - tunnel: Es d
        - tunnel: Se d
        - tunnel: Sw Ws
        - {tunnel: Wn a, monsters: 1}

    D07:
      depths: true
      segments:
        - room: a
        - room: b
        - {room: c, artifact: true, plus: 1}
        - portal: p
        - tunnel: a b
        - {tunnel: b c, monsters: 1}
        - tunnel: a p
        - {tunnel: Nw b, monsters: 1}
        - tunnel: Ne a
        - tunnel: En a
        - tunnel: Es > b
        - tunnel: Se b
        - {tunnel: Sw c, locks: 1}
        - {tunnel: Ws c, locks: 1}
        - {tunnel: Wn c, monsters: 3}

    D08:
      depths: true
      invented: the chest in c
      segments:
        - {room: a, artifact: true, plus: 2}
        - {room: b, cave: true, healing: 1}
        - {room: c, cave: true, chest: true}
        - {tunnel: a > b, locks: 1}
        - {tunnel: a c, monsters: 2}
        - {tunnel: Nw Wn, monsters: 1}
        - tunnel: Ne b
        - tunnel: En b
        - {tunnel: Es c, monsters: 2}
        - {tunnel: Se c, locks: 1}
        - {tunnel: Sw Ws, monsters: 1}

    D09:
      depths: true
      invented: the library in a
      segments:
        - {room: a, gold: 1, library: true}
        - {room: w, wayshrine: true}
        - portal: p
        - tunnel: a w
        - tunnel: a p
        - {tunnel: Nw Wn, monsters: 1}
        - {tunnel: Ne En, monsters: 1}
        - tunnel: Es w
        - tunnel: Se w
        - {tunnel: Sw Ws, monsters: 1}

    D10:
      depths: true
      invented: the chest in a
      segments:
        - {room: a, chest: true}
        - {room: b, prison: true}
        - portal: p
        - {tunnel: a b, monsters: 2}
        - tunnel: b p
        - tunnel: Nw a
        - tunnel: Ne a
        - {tunnel: En a, monsters: 1}
        - tunnel: Es Se
        - tunnel: Sw Ws
        - {tunnel: Wn a, monsters: 1}

    D11:
      depths: true
      invented: the prison in b and the library in c
      segments:
        - {room: a, market: true}
        - {room: b, secret: true, prison: true}
        - {room: c, cave: true, library: true}
        - {tunnel: a b, footprints: true}
        - tunnel: a c
        - tunnel: Nw a
        - tunnel: Ne b
        - {tunnel: En b, monsters: 1}
        - tunnel: Es > b
        - {tunnel: Se c, monsters: 1}
        - tunnel: Sw c
        - tunnel: Ws c
        - tunnel: Wn a

    D12:
      depths: true
      segments:
        - {room: a, chest: true}
        - {room: b, cave: true, secret: true}
        - {room: c, library: true}
        - fork: j
        - portal: p1
        - portal: p2
        - portal: p3
        - tunnel: b p2
        - tunnel: c p3
        - tunnel: Nw j
        - tunnel: Ne j
        - {tunnel: j p1, locks: 1}
        - tunnel: En b
        - tunnel: Es b
        - {tunnel: Se c, monsters: 1}
        - {tunnel: Sw c, monsters: 1}
        - tunnel: Ws a
        - tunnel: Wn a

    D13:
      depths: true
      segments:
        - {room: a, market: true}
        - {room: b, secret: true, library: true}
        - {room: c, chest: true}
        - {room: w, wayshrine: true}
        - portal: p
        - {tunnel: a p, locks: 1}
        - {tunnel: b c, monsters: 1}
        - tunnel: Nw a
        - tunnel: Ne a
        - tunnel: En c
        - {tunnel: Es Ws, monsters: 1}
        - tunnel: Se w
        - tunnel: Sw w
        - tunnel: Wn b

    D14:
      depths: true
      segments:
        - {room: a, cave: true, healing: 1}
        - {room: b, prison: true}
        - {room: c, library: true}
        - tunnel: a b
        - tunnel: a c
        - tunnel: Nw a
        - {tunnel: Ne b, monsters: 1}
        - {tunnel: En b, monsters: 1}
        - {tunnel: Es Se, monsters: 1}
        - tunnel: Sw c
        - tunnel: Ws c
        - tunnel: Wn a

    D15:
      depths: true
      segments:
        - {room: w, wayshrine: true}
        - {room: b, market: true}
        - {room: c, cave: true, chest: true}
        - tunnel: w b
        - tunnel: b c
        - tunnel: Nw w
        - tunnel: Ne w
        - tunnel: En w
        - tunnel: Es c
        - {tunnel: Se c, monsters: 1}
        - {tunnel: Sw b, monsters: 1}
        - tunnel: Ws b
        - {tunnel: Wn w, footprints: true}

    D16:
      depths: true
      invented: the prison in c
      segments:
        - room: a
        - {room: b, cave: true, chest: true}
        - {room: c, prison: true}
        - portal: p
        - tunnel: a b
        - tunnel: a p
        - tunnel: Nw a
        - tunnel: Ne c
        - {tunnel: En a, monsters: 1}
        - {tunnel: Es c, footprints: true}
        - tunnel: Se c
        - tunnel: Sw b
        - {tunnel: Ws b, monsters: 1}
        - tunnel: Wn b

    D21:
      depths: true
      invented: the whole tile
      segments:
        - {room: a, gold: 3}
        - {room: b, chest: true}
        - {room: c, cave: true}
        - tunnel: a b
        - {tunnel: a c, monsters: 1}
        - {tunnel: Nw > a, monsters: 1}
        - {tunnel: Ne a, locks: 1}
        - tunnel: En b
        - {tunnel: Es b, monsters: 1}
        - tunnel: Se c
        - tunnel: Sw c
        - tunnel: Ws Wn

    D22:
      depths: true
      invented: the whole tile
      segments:
        - {room: a, market: true}
        - {room: b, cave: true, secret: true}
        - {room: c, library: true}
        - portal: p
        - tunnel: a b
        - {tunnel: b c, monsters: 1}
        - tunnel: c p
        - tunnel: Nw a
        - {tunnel: Ne a, footprints: true}
        - {tunnel: En Es, monsters: 1}
        - tunnel: Se b
        - tunnel: Sw b
        - {tunnel: Ws c, monsters: 1}
        - tunnel: Wn a
