pack:
  id: abbey_mayor
  for: carcassonne
  format: 1
  version: 1
  about: An abbey fills a hole, a mayor counts pennants, a wagon rolls on, and a barn takes over a field.

options:
  abbey_mayor_tiles: {default: true, about: The 12 tiles are in the pile.}
  abbey_mayor_rules: {default: true, about: "Abbeys, mayors, wagons and barns are in play."}
  abbey_rules:
    default: true
    about: Each player has an abbey.
    needs: {abbey_mayor_rules: true}
    because: the abbey is one of the rules of Abbey & Mayor
  mayor_rules:
    default: true
    about: Each player has a mayor.
    needs: {abbey_mayor_rules: true}
    because: the mayor is one of the rules of Abbey & Mayor
  wagon_rules:
    default: true
    about: Each player has a wagon.
    needs: {abbey_mayor_rules: true}
    because: the wagon is one of the rules of Abbey & Mayor
  barn_rules:
    default: true
    about: Each player has a barn.
    needs: {abbey_mayor_rules: true, farmers: true}
    because: the barn is one of the rules of Abbey & Mayor, and needs fields to be scored
  last_abbeys:
    default: true
    about: Abbeys may still be laid once the pile is empty. An old ruling forbade it.
  wagon_moves:
    default: to_neighbouring_tiles
    choices: [to_neighbouring_tiles, along_roads]
    about: In the first edition a wagon went only to a feature that a road joined to the scored one.
