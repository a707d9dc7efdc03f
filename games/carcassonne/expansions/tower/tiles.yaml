# Tile geometry as recorded by JCloisterZone.

only_if: {tower_tiles: true}

pieces:
  tile:
    to_1:
      count: 2
      segments:
        - city: N
        - tower
        - {field: En Es Se Sw Ws Wn, borders: N}
    to_2:
      segments:
        - tower
        - field: Nw Ne En Es Se Sw Ws Wn
    to_3:
      segments:
        - monastery
        - tower
        - field: Nw Ne En Es Se Sw Ws Wn
    to_4:
      segments:
        - road: S
        - road: W
        - tower
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    to_5:
      segments:
        - road: N
        - road: E
        - road: W
        - tower
        - field: Nw Wn
        - field: Ne En
        - field: Es Se Sw Ws
    to_6:
      segments:
        - road: N W
        - road: E S
        - tower
        - field: Nw Wn
        - field: Ne En Sw Ws
        - field: Es Se
    to_7:
      segments:
        - road: N
        - road: E
        - road: S
        - road: W
        - tower
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
    to_8:
      segments:
        - city: E W
        - road: N S
        - tower
        - {field: Nw, borders: E}
        - {field: Ne, borders: E}
        - {field: Se, borders: E}
        - {field: Sw, borders: E}
    to_9:
      segments:
        - city: N
        - road: S
        - tower
        - {field: En Es Se, borders: N}
        - {field: Sw Ws Wn, borders: N}
    to_10:
      segments:
        - city: N
        - road: S W
        - tower
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    to_11:
      segments:
        - city: N
        - road: E W
        - tower
        - {field: En, borders: N}
        - field: Es Se Sw Ws
        - {field: Wn, borders: N}
    to_12:
      segments:
        - city: N W
        - tower
        - {field: En Es Se Sw, borders: N}
    to_13:
      segments:
        - city: N W
        - road: E
        - tower
        - {field: En, borders: N}
        - {field: Es, borders: N}
        - {field: Se Sw, borders: N}
    to_14:
      segments:
        - city: N
        - city: W
        - tower
        - {field: En Es Se Sw, borders: N W}
    to_15:
      segments:
        - city: N
        - city: S
        - road: E W
        - tower
        - {field: En Wn, borders: N}
        - {field: Es Ws, borders: S}
    to_16:
      segments:
        - city: N E W
        - road: S
        - tower
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    to_17:
      segments:
        - {city: N E W, pennants: 1}
        - city: S
        - tower
        - {field: inside, borders: N S}
