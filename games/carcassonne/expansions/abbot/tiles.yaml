# Tile geometry as recorded by JCloisterZone.

only_if: {abbot_tiles: true}

pieces:
  tile:
    N_g:
      replaces: N
      segments:
        - city: N W
        - garden
        - {field: En Es Se Sw, borders: N}
    M_g:
      replaces: M
      segments:
        - {city: N W, pennants: 1}
        - garden
        - {field: En Es Se Sw, borders: N}
    R_g:
      replaces: R
      segments:
        - city: N E W
        - garden
        - {field: Se Sw, borders: N}
    E_g:
      replaces: E
      segments:
        - city: N
        - garden
        - {field: En Es Se Sw Ws Wn, borders: N}
    H_g:
      replaces: H
      segments:
        - city: N
        - city: S
        - garden
        - {field: En Es Ws Wn, borders: N S}
    I_g:
      replaces: I
      segments:
        - city: N
        - city: W
        - garden
        - {field: En Es Se Sw, borders: N W}
    V_g:
      replaces: V
      segments:
        - road: S W
        - garden
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    U_g:
      replaces: U
      segments:
        - road: E W
        - garden
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws

    # Gardens on the tiles of other expansions.
    river_9_g:
      only_if: {with: river}
      replaces: river_9
      segments:
        - river: S W
        - garden
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    ic_3_g:
      only_if: {with: inns_cathedrals, inns_cathedrals_tiles: true}
      replaces: ic_3
      segments:
        - city: N
        - city: E
        - city: S
        - city: W
        - garden
        - {field: inside, borders: N E S W}
    ic_15_g:
      only_if: {with: inns_cathedrals, inns_cathedrals_tiles: true}
      replaces: ic_15
      segments:
        - {road: E W, inn: true}
        - garden
        - field: Nw Ne En Wn
        - field: Es Se Sw Ws
    tb_8_g:
      only_if: {with: traders_builders, traders_builders_tiles: true}
      replaces: tb_8
      segments:
        - {city: N W, wine: 1}
        - road: E
        - road: S
        - garden
        - {field: En, borders: N}
        - {field: Es Se, borders: N}
        - {field: Sw, borders: N}
    tb_11_g:
      only_if: {with: traders_builders, traders_builders_tiles: true}
      replaces: tb_11
      segments:
        - {city: N W, cloth: 1}
        - road: E
        - garden
        - {field: En, borders: N}
        - {field: Es Se Sw, borders: N}
    pd_4_g:
      only_if: {with: princess_dragon, princess_dragon_tiles: true}
      replaces: pd_4
      summons_dragon: true
      segments:
        - city: N
        - garden
        - {field: En Es Se Sw Ws Wn, borders: N}
    pd_20_g:
      only_if: {with: princess_dragon, princess_dragon_tiles: true}
      replaces: pd_20
      segments:
        - {city: N W, princess: true}
        - garden
        - {field: En Es Se Sw, borders: N}
    to_2_g:
      only_if: {with: tower, tower_tiles: true}
      replaces: to_2
      segments:
        - garden
        - tower
        - field: Nw Ne En Es Se Sw Ws Wn
    to_4_g:
      only_if: {with: tower, tower_tiles: true}
      replaces: to_4
      segments:
        - road: S
        - road: W
        - garden
        - tower
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    am_10_g:
      only_if: {with: abbey_mayor, abbey_mayor_tiles: true}
      replaces: am_10
      segments:
        - road: S
        - garden
        - field: Nw Ne En Es Se Sw Ws Wn
    king_2_g:
      only_if: {with: count_king_robber, king_tiles: true}
      replaces: king_2
      segments:
        - city: N
        - road: W
        - garden
        - {field: En Es Se Sw Ws, borders: N}
        - {field: Wn, borders: N}
    river2_7_g:
      only_if: {with: count_king_robber, river2: true}
      replaces: river2_7
      segments:
        - river: S W
        - garden
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
    bb_4_g:
      only_if: {with: bridges_castles_bazaars, bridges_castles_bazaars_tiles: true}
      replaces: bb_4
      no_castle: true
      segments:
        - {city: W}
        - road: E
        - garden
        - {field: Nw Ne, borders: W}
        - {field: En, borders: W}
        - {field: Es Se Sw, borders: W}
    hs_14_g:
      only_if: {with: hills_sheep, hills_sheep_tiles: true}
      replaces: hs_14
      hill: true
      segments:
        - road: S
        - road: W
        - garden
        - field: Nw Ne En Es Se Wn
        - field: Sw Ws
