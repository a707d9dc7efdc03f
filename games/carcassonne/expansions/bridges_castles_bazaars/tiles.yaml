# Tile geometry as recorded by JCloisterZone.

only_if: {bridges_castles_bazaars_tiles: true}

pieces:
  tile:
    bb_1:
      count: 2
      bazaar: true
      segments:
        - city: N E S W
    bb_2:
      segments:
        - city: N
        - city: E
        - city: W
        - road: S
        - {field: Se, borders: E}
        - {field: Sw, borders: N E W}
    bb_3:
      bazaar: true
      segments:
        - city: E W
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    bb_4:
      no_castle: true
      segments:
        - city: W
        - road: E
        - {field: Nw Ne, borders: W}
        - {field: En, borders: W}
        - {field: Es Se Sw, borders: W}
    bb_5:
      bazaar: true
      segments:
        - city: N
        - road: S
        - {field: En Es Se Sw Ws Wn, borders: N}
    bb_6:
      bazaar: true
      segments:
        - field: Nw Ne En Es Se Sw Ws Wn
    bb_7:
      segments:
        - city: E W
        - monastery
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    bb_8:
      segments:
        - road: E W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    bb_9:
      bazaar: true
      segments:
        - {road: S, inn: true}
        - field: Nw Ne En Es Se Sw Ws Wn
    bb_10:
      bazaar: true
      segments:
        - road: N
        - road: S
        - field: Nw Sw Ws Wn
        - field: Ne En Es Se
    bb_11:
      bazaar: true
      segments:
        - road: N
        - {road: S, inn: true}
        - field: Nw Sw Ws Wn
        - field: Ne En Es Se
