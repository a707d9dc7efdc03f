# Tile geometry as recorded by JCloisterZone.

pieces:
  tile:
    A:
      count: 2
      segments:
        - road: S
        - monastery
        - field: Nw Ne En Es Se Sw Ws Wn
    B:
      count: 4
      segments:
        - monastery
        - field: Nw Ne En Es Se Sw Ws Wn
    C:
      segments:
        - {city: N E S W, pennants: 1}
    D:
      count: 4
      segments:
        - city: N
        - road: E W
        - {field: En Wn, borders: N}
        - field: Es Se Sw Ws
    E:
      count: 5
      segments:
        - city: N
        - {field: En Es Se Sw Ws Wn, borders: N}
    F:
      count: 2
      segments:
        - {city: E W, pennants: 1}
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    G:
      segments:
        - city: E W
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    H:
      count: 3
      segments:
        - city: N
        - city: S
        - {field: En Es Ws Wn, borders: N S}
    I:
      count: 2
      segments:
        - city: N
        - city: W
        - {field: En Es Se Sw, borders: N W}
    J:
      count: 3
      segments:
        - city: N
        - road: E S
        - {field: En Sw Ws Wn, borders: N}
        - field: Es Se
    K:
      count: 3
      segments:
        - city: N
        - road: S W
        - {field: En Es Se Wn, borders: N}
        - field: Sw Ws
    L:
      count: 3
      segments:
        - city: N
        - road: E
        - road: S
        - road: W
        - {field: En Wn, borders: N}
        - field: Es Se
        - field: Sw Ws
    M:
      count: 2
      segments:
        - {city: N W, pennants: 1}
        - {field: En Es Se Sw, borders: N}
    N:
      count: 3
      segments:
        - city: N W
        - {field: En Es Se Sw, borders: N}
    O:
      count: 2
      segments:
        - {city: N W, pennants: 1}
        - road: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    P:
      count: 3
      segments:
        - city: N W
        - road: E S
        - {field: En Sw, borders: N}
        - field: Es Se
    Q:
      segments:
        - {city: N E W, pennants: 1}
        - {field: Se Sw, borders: N}
    R:
      count: 3
      segments:
        - city: N E W
        - {field: Se Sw, borders: N}
    S:
      count: 2
      segments:
        - {city: N E W, pennants: 1}
        - road: S
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    T:
      segments:
        - city: N E W
        - road: S
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    U:
      count: 8
      segments:
        - road: E W
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    V:
      count: 9
      segments:
        - road: S W
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    W:
      count: 4
      segments:
        - road: E
        - road: S
        - road: W
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    X:
      segments:
        - road: N
        - road: E
        - road: S
        - road: W
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
