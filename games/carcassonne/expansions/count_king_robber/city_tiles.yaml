# Tile geometry as recorded by JCloisterZone.

only_if: {city_of_carcassonne: true}

pieces:
  tile:
    count_1:
      column: 1
      row: 1
      segments:
        - road: W
        - {field: Nw Ne En Wn, borders: Es}
        - {field: Sw Ws, borders: Es}
        - old_town: Es Se
    count_2:
      column: 2
      row: 1
      segments:
        - {field: Nw Ne En Wn, borders: Es}
        - old_town: Es Se Sw Ws
    count_3:
      column: 3
      row: 1
      segments:
        - {field: Nw Ne En Wn, borders: Es}
        - old_town: Es Se Sw Ws
    count_4:
      column: 4
      row: 1
      segments:
        - road: N
        - {field: Nw Wn, borders: Sw}
        - {field: Ne En Es Se, borders: Sw}
        - old_town: Sw Ws
    count_5:
      column: 1
      row: 2
      segments:
        - {field: Nw Sw Ws Wn, borders: Ne}
        - old_town: Ne En Es Se
    count_6:
      column: 2
      row: 2
      segments:
        - old_town: Nw Ne En Es Se Sw Ws Wn
    count_7:
      column: 3
      row: 2
      segments:
        - old_town: Nw Ne En Es Se Sw Ws Wn
    count_8:
      column: 4
      row: 2
      segments:
        - {field: Ne En Es Se, borders: Nw}
        - old_town: Nw Sw Ws Wn
    count_9:
      column: 1
      row: 3
      segments:
        - city: S
        - {field: Nw Es Ws Wn, borders: S Ne}
        - old_town: Ne En
    count_10:
      column: 2
      row: 3
      segments:
        - {field: Es Se Sw Ws, borders: Nw}
        - old_town: Nw Ne En Wn
    count_11:
      column: 3
      row: 3
      segments:
        - road: S
        - {field: Es Se, borders: Nw}
        - {field: Sw Ws, borders: Nw}
        - old_town: Nw Ne En Wn
    count_12:
      column: 4
      row: 3
      segments:
        - city: E
        - {field: Ne Se Sw Ws, borders: E Nw}
        - old_town: Nw Wn
