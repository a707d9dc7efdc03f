# Tile geometry as recorded by JCloisterZone.

only_if: {hills_sheep_tiles: true}

pieces:
  tile:
    hs_1:
      count: 2
      vineyard: true
      segments:
        - city: N
        - {field: En Es Se, borders: N}
        - {field: Sw Ws Wn, borders: N}
    hs_2:
      count: 2
      vineyard: true
      segments:
        - city: N W
        - {city: E, shares: N}
        - {field: Se Sw, borders: W E}
    hs_3:
      hill: true
      segments:
        - city: N W
        - {field: En Es Se Sw, borders: N}
    hs_4:
      hill: true
      segments:
        - city: N
        - city: W
        - {field: En Es Se Sw, borders: N W}
    hs_5:
      vineyard: true
      segments:
        - city: N W
        - {field: En Es Se Sw, borders: N}
    hs_6:
      hill: true
      segments:
        - city: N
        - city: S
        - {field: En Es Ws Wn, borders: N S}
    hs_7:
      vineyard: true
      segments:
        - city: E
        - city: W
        - {field: Nw Ne, borders: E W}
        - {field: Se Sw, borders: E W}
    hs_8:
      hill: true
      segments:
        - city: N
        - road: S
        - {field: En Es Se, borders: N}
        - {field: Sw Ws Wn, borders: N}
    hs_9:
      hill: true
      segments:
        - city: N
        - road: E S
        - {field: En Sw Ws Wn, borders: N}
        - field: Es Se
    hs_10:
      segments:
        - city: N
        - road: E S
        - monastery
        - {field: En Sw Ws Wn, borders: N}
        - field: Es Se
    hs_11:
      segments:
        - road: N E
        - road: S
        - monastery
        - field: Nw Es Se Sw Ws Wn
        - field: Ne En
    hs_12:
      vineyard: true
      segments:
        - city: N
        - city: W
        - road: S
        - {field: En Es Se, borders: N}
        - {field: Sw, borders: N W}
    hs_13:
      hill: true
      segments:
        - road: N
        - road: S
        - field: Nw Sw Ws Wn
        - field: Ne En Es Se
    hs_14:
      hill: true
      segments:
        - road: S
        - road: W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    hs_15:
      hill: true
      segments:
        - city: N
        - road: S W
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    hs_16:
      vineyard: true
      segments:
        - road: E W
        - road: S
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
