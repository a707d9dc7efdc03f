# Tile geometry as recorded by JCloisterZone.

pieces:
  tile:
    river_1:
      source: true
      segments:
        - river: E
        - field: Nw Ne En Es Se Sw Ws Wn
    river_2:
      segments:
        - city: N
        - city: S
        - river: E W
        - {field: En Wn, borders: N}
        - {field: Es Ws, borders: S}
    river_3:
      segments:
        - city: N
        - road: S
        - river: E W
        - {field: En, borders: N}
        - field: Es Se
        - field: Sw Ws
        - {field: Wn, borders: N}
    river_4:
      segments:
        - road: S
        - river: E W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    river_5:
      segments:
        - road: E W
        - river: N S
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
    river_6:
      count: 2
      segments:
        - river: E W
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    river_7:
      segments:
        - city: N W
        - river: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    river_8:
      segments:
        - road: N E
        - river: S W
        - field: Nw Es Se Wn
        - field: Ne En
        - field: Sw Ws
    river_9:
      count: 2
      segments:
        - river: S W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    river_10:
      lake: true
      segments:
        - river: W
        - field: Nw Ne En Es Se Sw Ws Wn
