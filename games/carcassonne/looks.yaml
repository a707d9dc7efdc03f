# Cities, fields and roads differ in lightness as well as in hue.

looks:
  tile: {size: 45}
  city: {colour: "#c98a4b"}
  road: {colour: "#f7f1e1"}
  field: {colour: "#a9cf8e"}
  monastery: {colour: "#b5483a", symbol: "†", outline: house}
  pennants: {colour: "#2b5fb3", symbol: "+", outline: shield}
  meeple: {outline: person}
  follower: {panel: hidden}

  pile: {panel: count}
  drawn: {panel: details}
  discarded: {panel: count}
  supply: {panel: names}

text:
  en: {carcassonne: Carcassonne}
