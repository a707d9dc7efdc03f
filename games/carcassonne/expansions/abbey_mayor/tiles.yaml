# Tile geometry as recorded by JCloisterZone.

only_if: {abbey_mayor_tiles: true}

pieces:
  tile:
    am_1:
      segments:
        - {city: N E S W, pennants: 2}
    am_2:
      segments:
        - {city: N S, pennants: 1}
        - city: E W
        - {field: inside, borders: N E}
        - {field: inside, borders: N E}
    am_3:
      segments:
        - {city: N, pennants: 1}
        - city: E W
        - {field: Se Sw, borders: N E}
        - {field: inside, borders: N E}
    am_4:
      segments:
        - city: N
        - city: W
        - road: E
        - road: S
        - {field: En, borders: N}
        - {field: Es Se, borders: N W}
        - {field: Sw, borders: W}
    am_5:
      segments:
        - road: N
        - road: E
        - road: S
        - road: W
        - monastery
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
    am_6:
      segments:
        - city: N
        - road: W
        - {field: En Es Se Sw Ws, borders: N}
        - {field: Wn, borders: N}
    am_7:
      segments:
        - city: N
        - road: E S
        - {field: En, borders: N}
        - field: Es Se
        - {field: Sw Ws Wn, borders: N}
    am_8:
      segments:
        - city: N
        - road: S W
        - {field: En Es Se, borders: N}
        - field: Sw Ws
        - {field: Wn, borders: N}
    am_9:
      segments:
        - {city: W, pennants: 1}
        - {field: Nw Ne, borders: W}
        - {field: En Es, borders: W}
        - {field: Se Sw, borders: W}
    am_10:
      segments:
        - road: S
        - field: Nw Ne En Es Se Sw Ws Wn
    am_11:
      segments:
        - road: N E W
        - field: Nw Wn
        - field: Ne En
        - field: Es Se Sw Ws
    am_12:
      segments:
        - {city: E W, pennants: 1}
        - road: N S
        - {field: Nw, borders: E}
        - {field: Ne, borders: E}
        - {field: Se Sw, borders: E}
