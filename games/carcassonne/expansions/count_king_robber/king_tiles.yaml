# Tile geometry as recorded by JCloisterZone.

only_if: {king_tiles: true}

pieces:
  tile:
    king_1:
      segments:
        - city: N
        - monastery
        - {field: En Es Se Sw Ws Wn, borders: N}
    king_2:
      segments:
        - city: N
        - road: W
        - {field: En Es Se Sw Ws, borders: N}
        - {field: Wn, borders: N}
    king_3:
      segments:
        - city: N
        - road: E S
        - road: W
        - {field: En Sw Ws, borders: N}
        - field: Es Se
        - {field: Wn, borders: N}
    king_4:
      segments:
        - city: N W
        - road: E
        - road: S
        - {field: En, borders: N}
        - {field: Es, borders: N}
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    king_5:
      segments:
        - city: N S
        - city: E W
        - {field: inside, borders: N E}
        - {field: inside, borders: N E}
