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

  four_per_city:
    only_if: {fields: original}
    value: points_per_city
    set: 4

# The other two ways to score fields go city by city.
values:
  supplied_cities: distinct(city for field in farms for city in completed_cities(field))
  city_pays(city as feature, field as feature): points_per_city(field)

triggers:
  each_city_pays_once:
    only_if: {fields: once_per_player}
    instead_of: score_farms
    do: |
      for city in supplied_cities:
        as players:
          let mine = farms where city in it.borders and me in majority(it.followers)
          if any(mine): score max(city_pays(city, field) for field in mine) for "field"
      for field in farms: emit feature_scored(field)

  farmers_supply_cities:
    only_if: {fields: original}
    instead_of: score_farms
    do: |
      for city in supplied_cities:
        let around = farms where city in it.borders
        as majority(figure for field in around for figure in field.followers):
          let mine = around where total_strength(me, it.followers) > 0
          score max(city_pays(city, field) for field in mine) for "field"
      for field in farms: emit feature_scored(field)
