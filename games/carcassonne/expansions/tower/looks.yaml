looks:
  tower: {colour: "#777777", symbol: T, outline: square}
  height: {symbol: T}
  prison: {panel: names}
  ransom_paid: {panel: hidden}
