only_if: {pig_rules: true}

pieces:
  figure:
    pig: {}

actions:
  place_pig:
    menu: placing
    choose:
      feature: tile.features
    require:
      pig_is_home: the pig in me.supply
      in_a_field: feature is field
      beside_my_farmer: has_my_follower(feature)
      may_stand_there: may_stand(the pig, feature)
    do: deploy(the pig, feature)
    says: put your pig on {feature}

values:
  my_pig_in(feature): (the pig).feature == feature

modifiers:
  pig:
    value: points_per_city
    when: my_pig_in(feature)
    add: 1

triggers:
  lonely_pig:
    after: send_home
    do: |
      as figure.owner:
        if is_alone(the pig): send_home(the pig)

invariants:
  pigs_have_company: all(not is_alone(player.pig) for player in players)
  pigs_keep_to_fields: all(player.pig in player.supply or player.pig.feature is field for player in players)
