# The two faces of the start tile. Its first cell is in the Depths, and its second is safe.
# The layouts are model-read from photographs, and an icon may be wrong.

pieces:
  tile:
    start_red:
      starts_in: box
      cells: [[0, 0], [0, 1]]
      segments:
        - {room: k, crypt: true, cell: 2}
        - {room: h, cell: 2}
        - {room: c, cave: true, cell: 2}
        - {room: w, wayshrine: true, depths: true}
        - {room: m, monkey_shrine: true, depths: true}
        - tunnel: k h
        - tunnel: h c
        - tunnel: m > w
        - tunnel: Nw Ne
        - tunnel: En > m
        - {tunnel: Es m, footprints: true}
        - {tunnel: 2En c, monsters: 1}
        - {tunnel: 2Es c, footprints: true}
        - tunnel: 2Se c
        - tunnel: 2Sw 2Ws
        - tunnel: 2Wn > w
        - {tunnel: Ws w, monsters: 1}
        - {tunnel: Wn m, monsters: 1}

    start_green:
      starts_in: box
      cells: [[0, 0], [0, 1]]
      segments:
        - {room: k, crypt: true, cell: 2}
        - {room: h, cell: 2}
        - {room: c, cave: true, cell: 2}
        - {room: s, market: true, depths: true}
        - {room: m, monkey_shrine: true, depths: true}
        - portal: p
        - tunnel: k h
        - tunnel: h c
        - tunnel: m > s
        - {tunnel: p > m, monsters: 1}
        - tunnel: Nw s
        - {tunnel: Ne m, monsters: 1}
        - tunnel: En > m
        - tunnel: Es > m
        - tunnel: 2En 2Es
        - tunnel: 2Se c
        - tunnel: 2Sw c
        - {tunnel: 2Ws > c, locks: 1}
        - {tunnel: 2Wn > c, locks: 1}
        - tunnel: Ws s
        - tunnel: Wn s
