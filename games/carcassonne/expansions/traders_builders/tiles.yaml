# Tile geometry as recorded by JCloisterZone.

only_if: {traders_builders_tiles: true}

pieces:
  tile:
    tb_1:
      segments:
        - {city: N W, grain: 1}
        - {field: En Es Se Sw, borders: N}
    tb_2:
      segments:
        - {city: N W, wine: 1}
        - {field: En Es Se Sw, borders: N}
    tb_3:
      segments:
        - {city: E W, cloth: 1}
        - city: S
        - {field: Nw Ne, borders: E}
        - {field: inside, borders: E S}
    tb_4:
      segments:
        - {city: E W, wine: 1}
        - city: S
        - {field: Nw Ne, borders: E}
        - {field: inside, borders: E S}
    tb_5:
      segments:
        - {city: N E W, grain: 1}
        - {field: Se Sw, borders: N}
    tb_6:
      segments:
        - {city: N W, cloth: 1}
        - city: E
        - city: S
        - {field: inside, borders: N E S}
    tb_7:
      segments:
        - {city: N W, cloth: 1}
        - road: E
        - road: S
        - {field: En, borders: N}
        - {field: Es, borders: N}
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    tb_8:
      segments:
        - {city: N W, wine: 1}
        - road: E
        - road: S
        - {field: En, borders: N}
        - {field: Es Se, borders: N}
        - {field: Sw, borders: N}
    tb_9:
      segments:
        - {city: N W, cloth: 1}
        - city: S
        - road: E
        - {field: En, borders: N}
        - {field: Es, borders: N S}
    tb_10:
      segments:
        - {city: N W, grain: 1}
        - city: S
        - road: E
        - {field: En, borders: N}
        - {field: Es, borders: N S}
    tb_11:
      segments:
        - {city: N W, cloth: 1}
        - road: E
        - {field: En, borders: N}
        - {field: Es Se Sw, borders: N}
    tb_12:
      segments:
        - {city: N W, wine: 1}
        - road: E
        - {field: En, borders: N}
        - {field: Es, borders: N}
        - {field: Se Sw, borders: N}
    tb_13:
      segments:
        - {city: N E W, wine: 1}
        - road: S
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    tb_14:
      segments:
        - {city: N W, wine: 1}
        - city: E S
        - {field: inside, borders: N E}
    tb_15:
      segments:
        - {city: E W, wine: 1}
        - {field: Nw Ne, borders: E}
        - {field: Se Sw, borders: E}
    tb_16:
      segments:
        - city: N
        - road: E
        - {field: En, borders: N}
        - {field: Es Se Sw Ws Wn, borders: N}
    tb_17:
      segments:
        - {city: E W, grain: 1}
        - road: S
        - {field: Nw Ne, borders: E}
        - {field: Se, borders: E}
        - {field: Sw, borders: E}
    tb_18:
      segments:
        - {city: E W, wine: 1}
        - road: S
        - {field: Nw Ne, borders: E}
        - {field: Se, borders: E}
        - {field: Sw, borders: E}
    tb_19:
      segments:
        - {city: E W, wine: 1}
        - road: N
        - road: S
        - {field: Nw, borders: E}
        - {field: Ne, borders: E}
        - {field: Se, borders: E}
        - {field: Sw, borders: E}
    tb_20:
      segments:
        - road: E
        - road: S
        - road: W
        - monastery
        - field: Nw Ne En Wn
        - field: Es Se
        - field: Sw Ws
    tb_21:
      segments:
        - {city: N W, grain: 1}
        - road: S
        - {field: En Es Se, borders: N}
        - {field: Sw, borders: N}
    tb_22:
      segments:
        - {city: N W, grain: 1}
        - road: S
        - {field: En Es, borders: N}
        - {field: Se, borders: N}
        - {field: Sw, borders: N}
    tb_23:
      segments:
        - city: N
        - road: S
        - road: W
        - {field: En Es Se, borders: N}
        - field: Sw Ws
        - {field: Wn, borders: N}
    tb_24:
      segments:
        - road: N S
        - road: E W
        - field: Nw Wn
        - field: Ne En
        - field: Es Se
        - field: Sw Ws
