looks:
  fair: {colour: "#e69f00", symbol: f, outline: triangle}
  new_fair: {panel: hidden}
