# English names, where the name in the rules won't do.

text:
  en:
    # Cards
    dusty_map: Dusty Map
    breakout: Breakout!
    mister_wizkers: Mister Wizkers

    # The rest
    promos: Promo cards
