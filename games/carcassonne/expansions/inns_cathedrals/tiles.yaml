# Tile geometry as recorded by JCloisterZone.

only_if: {inns_cathedrals_tiles: true}

pieces:
  tile:
    ic_1:
      count: 2
      segments:
        - {city: N E S W, cathedral: true}
    ic_2:
      segments:
        - road: E
        - road: W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    ic_3:
      segments:
        - city: N
        - city: E
        - city: S
        - city: W
        - {field: inside, borders: N E S W}
    ic_4:
      segments:
        - city: N
        - city: E
        - city: W
        - {field: Se Sw, borders: N E W}
    ic_5:
      segments:
        - city: N
        - city: S
        - road: E
        - road: W
        - {field: En, borders: N}
        - {field: Es, borders: S}
        - {field: Ws, borders: S}
        - {field: Wn, borders: N}
    ic_6:
      segments:
        - {city: N W, pennants: 1}
        - city: S
        - {field: En Es, borders: N S}
    ic_7:
      segments:
        - {city: N}
        - {field: En Es, borders: N}
        - {field: Se Sw Ws Wn, borders: N}
    ic_8:
      segments:
        - city: N
        - road: S
        - {field: En Es Se, borders: N}
        - {field: Sw Ws Wn, borders: N}
    ic_9:
      segments:
        - city: N W
        - road: E
        - {field: En, borders: N}
        - {field: Es Se Sw, borders: N}
    ic_10:
      segments:
        - {city: E W, pennants: 1}
        - road: N
        - road: S
        - {field: Nw, borders: E}
        - {field: Ne, borders: E}
        - {field: Se, borders: E}
        - {field: Sw, borders: E}
    ic_11:
      segments:
        - city: N W
        - {road: S, inn: true}
        - {field: En Es Se, borders: N}
        - {field: Sw, borders: N}
    ic_12:
      segments:
        - city: N
        - {road: S W, inn: true}
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    ic_13:
      segments:
        - {city: N W, pennants: 1}
        - {road: E S, inn: true}
        - {field: En Sw, borders: N}
        - field: Es Se
    ic_14:
      segments:
        - {road: E, inn: true}
        - road: S
        - road: W
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    ic_15:
      segments:
        - {road: E W, inn: true}
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    ic_16:
      segments:
        - {road: S W, inn: true}
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    ic_17:
      segments:
        - road: N W
        - road: E S
        - field: Nw Wn
        - field: Ne En Sw Ws
        - field: Es Se
