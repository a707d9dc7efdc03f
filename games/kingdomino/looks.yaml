# The terrains differ in lightness and in symbol as well as in hue.

looks:
  domino: {size: 40}
  starting_tile: {size: 40}
  wheat: {colour: "#f2d364", symbol: "ψ"}
  forest: {colour: "#2f7550", symbol: "♣"}
  lake: {colour: "#62aee3", symbol: "≈"}
  grassland: {colour: "#b4dd9b", symbol: "∵"}
  swamp: {colour: "#a8876b", symbol: "≡"}
  mine: {colour: "#4b4652", symbol: "▲"}
  castle: {colour: "#8c8794", symbol: "♜", outline: house}
  crowns: {colour: "#fff3c4", symbol: "♛", outline: circle}
  king: {symbol: K, outline: person}

  pile: {panel: hidden}
  lot: {panel: hidden}
  supply: {panel: hidden}
  old_line: {panel: details}
  new_line: {panel: details}
  unclaimed: {panel: count}
  discarded: {panel: count}
