# Tile geometry as recorded by JCloisterZone.

only_if: {princess_dragon_tiles: true}

pieces:
  tile:
    pd_1:
      volcano: true
      segments:
        - field: Nw Ne En Es Se Sw Ws Wn
    pd_2:
      portal: true
      segments:
        - road: N W
        - road: E S
        - field: Nw Wn
        - field: Ne En Sw Ws
        - field: Es Se
    pd_3:
      volcano: true
      segments:
        - road: S
        - field: Nw Ne En Es Se Sw Ws Wn
    pd_4:
      summons_dragon: true
      segments:
        - city: N
        - {field: En Es Se Sw Ws Wn, borders: N}
    pd_5:
      volcano: true
      segments:
        - city: N
        - {field: En Es Se Sw Ws Wn, borders: N}
    pd_6:
      summons_dragon: true
      segments:
        - road: E
        - road: S
        - road: W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    pd_7:
      summons_dragon: true
      segments:
        - road: E
        - road: S
        - road: W
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    pd_8:
      portal: true
      segments:
        - road: E
        - road: S
        - road: W
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    pd_9:
      segments:
        - {city: N, princess: true}
        - road: E
        - road: S
        - road: W
        - {field: En Wn, borders: N}
        - field: Es Se
        - field: Sw Ws
    pd_10:
      segments:
        - {city: N, princess: true}
        - {city: E S, pennants: 1}
        - {field: Ws Wn, borders: N}
        - {field: inside, borders: N E}
    pd_11:
      segments:
        - {city: N E W, princess: true}
        - {field: Se Sw, borders: N}
    pd_12:
      portal: true
      segments:
        - {city: N E W, pennants: 1}
        - {field: Se Sw, borders: N}
    pd_13:
      summons_dragon: true
      segments:
        - city: N E W
        - monastery
        - {field: Se Sw, borders: N}
    pd_14:
      count: 2
      summons_dragon: true
      segments:
        - road: S W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    pd_15:
      volcano: true
      segments:
        - road: S W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    pd_16:
      summons_dragon: true
      segments:
        - road: E W
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    pd_17:
      volcano: true
      segments:
        - road: E W
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    pd_18:
      segments:
        - {city: N W, princess: true}
        - {field: En Es, borders: N}
        - {field: Se Sw, borders: N}
    pd_19:
      summons_dragon: true
      segments:
        - city: N W
        - {field: En Es Se Sw, borders: N}
    pd_20:
      segments:
        - {city: N W, princess: true}
        - {field: En Es Se Sw, borders: N}
    pd_21:
      volcano: true
      segments:
        - city: N
        - city: E
        - {field: Se Sw Ws Wn, borders: N E}
    pd_22:
      summons_dragon: true
      segments:
        - {city: E W, pennants: 1}
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    pd_23:
      segments:
        - {city: N W, princess: true}
        - road: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    pd_24:
      portal: true
      segments:
        - city: N W
        - road: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    pd_25:
      summons_dragon: true
      segments:
        - city: E W
        - road: N S
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    pd_26:
      summons_dragon: true
      segments:
        - city: N
        - road: S W
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    pd_27:
      portal: true
      segments:
        - city: N
        - road: S W
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    pd_28:
      summons_dragon: true
      segments:
        - city: N
        - road: E S
        - {field: En Sw Ws Wn, borders: N}
        - field: Es Se
    pd_29:
      portal: true
      segments:
        - city: N
        - road: E S
        - {field: En Sw Ws Wn, borders: N}
        - field: Es Se
