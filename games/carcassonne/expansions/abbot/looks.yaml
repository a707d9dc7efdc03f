looks:
  garden: {colour: "#cc79a7", symbol: "*", outline: circle}
  abbot: {symbol: A, outline: person}
