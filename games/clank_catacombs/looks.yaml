# The colours are Okabe and Ito's, or tints of them, and no two things differ by colour alone.

looks:
  pawn: {outline: person}

  tile: {colour: "#e8dcc0"}
  depths: {colour: "#4b4368"}
  haunted: {colour: "#56b4e9", symbol: "~"}

  room: {colour: "#d9d4c7", symbol: " ", outline: square}
  crypt: {colour: "#009e73", symbol: X, outline: house}
  cave: {colour: "#56b4e9", symbol: C, outline: circle}
  market: {colour: "#e69f00", symbol: M, outline: square}
  wayshrine: {colour: "#cc79a7", symbol: W, outline: diamond}
  monkey_shrine: {colour: "#f0e442", symbol: "&", outline: triangle}
  artifact: {colour: "#f0e442", symbol: A, outline: star}
  plus: {colour: "#f0e442", symbol: +}
  secret: {colour: "#cc79a7", symbol: "?"}
  healing: {colour: "#d55e00", symbol: ♥}
  chest: {colour: "#0072b2", symbol: T}
  library: {colour: "#009e73", symbol: B}
  prison: {colour: "#d55e00", symbol: P}

  tunnel: {colour: "#a89f8c"}
  fork: {colour: "#a89f8c"}
  portal: {colour: "#cc79a7", symbol: Ω, outline: circle}
  monsters: {colour: "#d55e00", symbol: "!"}
  locks: {colour: "#e69f00", symbol: "#"}
  footprints: {colour: "#f0e442", symbol: ":"}

  card: {colour: "#0072b2"}
  device: {colour: "#cc79a7"}
  monster: {colour: "#d55e00"}
  dragon_attack: {colour: "#d55e00", symbol: D}
  danger: {colour: "#e69f00", symbol: ‼}
  cost: {colour: "#56b4e9", symbol: ¤}
  points: {colour: "#009e73", symbol: ★}

  token: {colour: "#f0e442", symbol: "*", outline: circle}
  idol: {colour: "#e69f00", symbol: "&", outline: triangle}
  monkey_idol: {colour: "#e69f00", symbol: i, outline: circle}
  crown: {colour: "#f0e442", symbol: K, outline: shield}
  prisoner: {colour: "#d55e00", symbol: p, outline: person}
  mastery_token: {colour: "#009e73", symbol: V, outline: shield}

  clank_cube: {symbol: ■, outline: square}
  dragon_cube: {colour: "#222222", symbol: ▲, outline: square}
  ghost_cube: {colour: "#f5f5f5", symbol: "~", outline: square}

  # The table

  row: {panel: details}
  reserve: {panel: details}
  den: {panel: details}
  bag: {panel: names}
  clank_area: {panel: names}
  rage: {panel: count}
  revealed: {panel: names}
  tile_stack: {panel: count}
  dungeon_deck: {panel: count}
  market_stock: {panel: names}
  drawn_cubes: {panel: names}
  artifact_stack: {panel: hidden}
  mastery_tokens: {panel: count}
  safe_tiles: {panel: hidden}
  dungeon_discards: {panel: hidden}
  trashed: {panel: hidden}
  set_aside: {panel: hidden}
  ghost_bank: {panel: hidden}
  major_secrets: {panel: hidden}
  minor_secrets: {panel: hidden}
  prisoners: {panel: hidden}
  used_tokens: {panel: hidden}
  unlocked: {colour: "#009e73", symbol: /, panel: hidden}
  picked: {colour: "#009e73", symbol: /, panel: hidden}

  # Each player

  hand: {panel: details}
  play_area: {panel: names}
  loot: {panel: names}
  deck: {panel: count}
  discard_pile: {panel: count}
  health_meter: {colour: "#d55e00", symbol: ✗, panel: count}
  supply: {panel: hidden}
  skill: {colour: "#56b4e9", symbol: ◆, panel: count}
  swords: {colour: "#d55e00", symbol: †, panel: count}
  boots: {colour: "#f0e442", symbol: », panel: count}
  gold: {colour: "#e69f00", symbol: $, panel: count}
  lockpicks: {colour: "#a89f8c", symbol: ¬, panel: count}
  status: {panel: names}
  exploring: {panel: hidden}

  # Bookkeeping

  invented: {panel: hidden}
  unmarked_damage: {panel: hidden}
  clank_credit: {panel: hidden}
  clank_made: {panel: hidden}
  skill_made: {panel: hidden}
  gold_gained: {panel: hidden}
  monsters_defeated: {panel: hidden}
  rooms_entered: {panel: hidden}
  used_a_portal: {panel: hidden}
  exhausted: {panel: hidden}
  ignores_caves: {panel: hidden}
  ignores_monsters: {panel: hidden}
