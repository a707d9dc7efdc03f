looks:
  shrine: {colour: "#4b3f72", symbol: "‡", outline: triangle}
  old_town: {colour: "#8a8578"}
  pig_herd: {colour: "#f4b6c2", symbol: "%", outline: circle}
  king: {colour: "#f0e442", symbol: K, outline: star}
  robber: {colour: "#444444", symbol: R, outline: star}
  count_of_carcassonne: {colour: "#6a3d9a", symbol: C, outline: person}
  fork: {panel: hidden}
  column: {panel: hidden}
  row: {panel: hidden}
  titles_held: {panel: names}
  castle_district: {panel: names}
  blacksmith_district: {panel: names}
  cathedral_district: {panel: names}
  market_district: {panel: names}
  score_before_tile: {panel: hidden}
  has_entered: {panel: hidden}

text:
  en:
    count_king_robber: Count, King & Robber
    count_of_carcassonne: the Count
    king: King
    robber: Robber
    old_town: Carcassonne
    cities_on_the_map: completed cities
    roads_on_the_map: completed roads
