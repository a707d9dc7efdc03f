looks:
  inn: {colour: "#56b4e9", symbol: I, outline: house}
  cathedral: {colour: "#cc79a7", symbol: "+", outline: house}
  large_meeple: {symbol: L, outline: person}

text:
  en: {inns_cathedrals: Inns & Cathedrals}
