options:
  farmers:
    default: true
    about: Followers may be put on fields.
  two_tile_city:
    default: 4
    choices: [4, 2]
    about: What a completed city of two tiles scores. Early printings gave 2.
  fields:
    default: per_field
    choices: [per_field, once_per_player, original]
    about: >-
      Each field earns 3 for a city; or a city pays each player only once; or, as originally,
      a city pays 4 to the majority over all the fields that touch it.

modifiers:
  no_farmers:
    only_if: {farmers: false}
    value: may_stand
    require: feature is not field

  small_city:
    only_if: {two_tile_city: 2}
    value: points_per_tile
    when: feature is city and count(feature.tiles) == 2
    at_most: 1

triggers:
  each_city_pays_once:
    only_if: {fields: once_per_player}
    instead_of: score_farms
    do: |
      as players:
        let mine = claimed where it is field and me in majority(it.followers)
        for city in distinct(city for field in mine for city in completed_cities(field)):
          score max(points_per_city(field) for field in mine where city in field.borders) for "field"

  farmers_supply_cities:
    only_if: {fields: original}
    instead_of: score_farms
    do: |
      for city in board.features where city is city and city is complete:
        let farmers = figure for field in city.borders for figure in field.followers
        score 4 to majority(farmers) for "field"
