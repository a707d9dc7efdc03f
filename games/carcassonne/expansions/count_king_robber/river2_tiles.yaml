# Tile geometry as recorded by JCloisterZone.

only_if: {river2: true}

pieces:
  tile:
    river2_1:
      only_if: {without: [river]}
      source: true
      segments:
        - river: E
        - field: Nw Ne En Es Se Sw Ws Wn
    river2_2:
      fork: true
      segments:
        - river: N E W
        - field: Nw Wn
        - field: Ne En
        - field: Es Se Sw Ws
    river2_3:
      segments:
        - city: E W
        - river: N S
        - {field: Nw Sw, borders: E}
        - {field: Ne Se, borders: E}
    river2_4:
      segments:
        - river: E W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    river2_5:
      segments:
        - {road: E W, inn: true}
        - river: N S
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
    river2_6:
      segments:
        - city: N
        - road: S
        - river: E W
        - {field: En, borders: N}
        - field: Es Se
        - field: Sw Ws
        - {field: Wn, borders: N}
    river2_7:
      segments:
        - river: S W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    river2_8:
      segments:
        - {city: N W, pennants: 1}
        - river: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    river2_9:
      segments:
        - river: N W
        - field: Nw Wn
        - {field: Ne En Es Se Sw Ws, pig_herd: true}
    river2_10:
      segments:
        - road: N E
        - river: S W
        - field: Nw Es Se Wn
        - field: Ne En
        - field: Sw Ws
    river2_11:      # this lake is shuffled in, so it has no `lake`
      segments:
        - city: E
        - river: W
        - {field: Nw Ne Wn, borders: E}
        - {field: Se Sw Ws, borders: E}
    river2_12:
      lake: true
      volcano: true
      segments:
        - river: W
        - field: Nw Ne En Es Se Sw Ws Wn
