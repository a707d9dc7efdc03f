looks:
  river: {colour: "#3f8fd2"}
  source: {panel: hidden}
  lake: {panel: hidden}
  course: {panel: hidden}

text:
  en: {river_flow: River rules}
