# Tile geometry as recorded by JCloisterZone.

only_if: {catapult_tiles: true}

pieces:
  tile:
    cat_1:
      fair: true
      segments:
        - city: N
        - {field: En Es Se Sw Ws Wn, borders: N}
    cat_2:
      fair: true
      segments:
        - {city: E}
        - {field: Nw Ne, borders: E}
        - {field: Se Sw Ws Wn, borders: E}
    cat_3:
      fair: true
      segments:
        - {city: N W, pennants: 1}
        - {field: En Es Se Sw, borders: N}
    cat_4:
      fair: true
      segments:
        - city: N E S W
    cat_5:
      fair: true
      segments:
        - city: N
        - city: S
        - {field: En Es, borders: N S}
        - {field: Ws Wn, borders: N S}
    cat_6:
      fair: true
      segments:
        - field: Nw Ne En Es Se Sw Ws Wn
    cat_7:
      fair: true
      segments:
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    cat_8:
      fair: true
      segments:
        - road: N
        - road: S
        - field: Nw Sw Ws Wn
        - field: Ne En Es Se
    cat_9:
      fair: true
      segments:
        - road: S
        - road: W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    cat_10:
      fair: true
      segments:
        - road: E S
        - road: W
        - field: Nw Ne En Sw Ws Wn
        - field: Es Se
    cat_11:
      fair: true
      segments:
        - road: N E
        - road: W
        - field: Nw Es Se Sw Ws Wn
        - field: Ne En
    cat_12:
      fair: true
      segments:
        - road: N E S W
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
