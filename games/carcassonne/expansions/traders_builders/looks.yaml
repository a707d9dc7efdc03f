looks:
  wine: {colour: "#882255", symbol: w, outline: circle}
  grain: {colour: "#f0e442", symbol: g, outline: diamond}
  cloth: {colour: "#56b4e9", symbol: c, outline: square}
  builder: {symbol: B, outline: triangle}
  pig: {symbol: P, outline: circle}
  second_part_earned: {panel: hidden}

text:
  en: {traders_builders: Traders & Builders}
