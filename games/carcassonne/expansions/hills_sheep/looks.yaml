looks:
  hill: {colour: "#5b7f3a", symbol: h, outline: triangle}
  vineyard: {colour: "#6a3d9a", symbol: v, outline: diamond}
  shepherd: {symbol: S, outline: diamond}
  one_sheep: {colour: "#ffffff", symbol: "1", outline: circle}
  two_sheep: {colour: "#ffffff", symbol: "2", outline: circle}
  three_sheep: {colour: "#ffffff", symbol: "3", outline: circle}
  four_sheep: {colour: "#ffffff", symbol: "4", outline: circle}
  wolf: {colour: "#444444", symbol: "!", outline: triangle}
  bag: {panel: count}
  under_hills: {panel: count}

text:
  en: {hills_sheep: Hills & Sheep}
