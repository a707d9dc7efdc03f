only_if: {princess_rules: true}

values:
  # The followers in the city of the princess on this tile.
  suitors(tile): |
    figure for segment in tile.segments where segment is princess for figure in segment.feature.followers

actions:
  princess:
    menu: placing
    choose:
      figure: suitors(tile)
    do: send_home(figure)
    says: have the princess send {figure} home

triggers:
  princess_insists:
    only_if: {princess_is: compulsory}
    instead_of: take_action
    when: suitors(tile) is not empty
    do: |
      choose princess in suitors(tile)
          "The princess insists on sending a follower out of her city. Which one?"
      send_home(princess)
