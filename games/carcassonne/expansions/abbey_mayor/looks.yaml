looks:
  abbey: {colour: "#8c3b2e"}
  mayor: {symbol: M, outline: shield}
  wagon: {symbol: W, outline: square}
  barn: {symbol: H, outline: house}
  abbey_in_hand: {panel: count}
  last_stop: {panel: hidden}
  new_barn: {panel: hidden}

text:
  en: {abbey_mayor: Abbey & Mayor}
