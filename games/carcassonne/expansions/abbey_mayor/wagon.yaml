only_if: {wagon_rules: true}

pieces:
  figure:
    wagon: {follower: true}

counters:
  last_stop: {per: player, type: segment, about: "Where your wagon has just scored, until it moves on."}

values:
  next_stops(stop as segment): |
    if wagon_moves is along_roads: joined_by_road(stop.feature)
    else: feature for cell in [stop.cell] + stop.cell.around where cell is laid for feature in cell.features

  # A road that ends on a tile leads to its monastery, or to a city's gate, or else to a junction.
  road_stubs(cell): cell.segments where it is road and count(it.sides) == 1
  city_gates(stub as segment): |
    let verges = distinct(side(stub.cell, first(stub.sides)) where it is field)
    first(verges).borders where it is city and count(verges) == 2 and it in last(verges).borders
  leads_to(stub as segment): |
    if stub.cell has monastic: stub.cell.segments where it is monastic
    if any(city_gates(stub)): city_gates(stub)
    else: road_stubs(stub.cell) where it != stub and city_gates(it) is empty

  joined_by_road(feature): |
    let stubs = stub for cell in feature.cells for stub in road_stubs(cell)
    (goal.feature for stub in stubs where stub.feature == feature for goal in leads_to(stub))
      + (stub.feature for stub in stubs where any(goal.feature == feature for goal in leads_to(stub)))

modifiers:
  wagons_keep_out_of_fields:
    value: may_stand
    when: figure is wagon
    require: feature is bounded or feature is monastic

triggers:
  wagon_has_scored:
    after: feature_scored
    when: feature is complete
    do: |
      for figure in feature.followers where figure is wagon: figure.owner.last_stop = figure.segment

menus:
  driving(stop as segment):
    asks: Your wagon has scored. Does it move on?
    may_pass: true
    pass_says: take your wagon back

actions:
  drive:
    menu: driving
    choose:
      feature: next_stops(stop)
    require:
      unoccupied: feature is not occupied
      unfinished: feature is not complete
      may_stand_there: may_stand(the wagon, feature)
    do: deploy(the wagon, feature)
    says: move your wagon to {feature}

steps:
  wagons_move_on:
    in: after_laying
    after: [scoring, abbey_mayor.barn_farmers]
    before: princess_dragon.late_dragon_flight
    do: |
      as me.clockwise where it.last_stop is not none:
        offer driving(me.last_stop)
        me.last_stop = none

invariants:
  wagons_are_never_farmers: all(it.feature is not field for it in copies(wagon))
