looks:
  dragon: {colour: "#d55e00", symbol: D, outline: star}
  fairy: {colour: "#ffffff", symbol: F, outline: diamond}
  volcano: {colour: "#d55e00", symbol: "^", outline: triangle}
  summons_dragon: {colour: "#d55e00", symbol: d, outline: circle}
  portal: {colour: "#0072b2", symbol: O, outline: circle}
  princess: {colour: "#cc79a7", symbol: p, outline: shield}
  set_aside: {panel: count}
  favourite: {panel: hidden}

text:
  en:
    princess_dragon: The Princess & the Dragon
    summons_dragon: dragon tile
