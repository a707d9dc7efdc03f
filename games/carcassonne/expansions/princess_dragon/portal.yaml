only_if: {portal_rules: true}

modifiers:
  portal:
    value: within_reach
    when: tile is portal
    add: feature for other in board where other != tile for feature in other.features where feature is not complete
