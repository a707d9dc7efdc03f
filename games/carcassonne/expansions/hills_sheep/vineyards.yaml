only_if: {vineyard_rules: true}

values:
  vineyards(feature): feature.cell.around where it is laid and it.tile is vineyard

modifiers:
  vineyards_enrich_monasteries:
    value: worth
    when: feature is monastic and feature is complete and any(vineyards(feature))
    add: count(vineyards(feature)) * 3
