# Tile geometry as recorded by JCloisterZone.

only_if: {shrine_tiles: true}

pieces:
  tile:
    shrine_1:
      segments:
        - shrine
        - field: Nw Ne En Es Se Sw Ws Wn
    shrine_2:
      segments:
        - city: N
        - shrine
        - {field: En Es Se Sw Ws Wn, borders: N}
    shrine_3:
      segments:
        - road: S
        - shrine
        - field: Nw Ne En Es Se Sw Ws Wn
    shrine_4:
      segments:
        - city: N
        - road: S
        - shrine
        - {field: En Es Se Sw Ws Wn, borders: N}
    shrine_5:
      segments:
        - road: N
        - road: S
        - shrine
        - field: Nw Sw Ws Wn
        - field: Ne En Es Se
