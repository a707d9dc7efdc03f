# Traditional Chinese. This translation is model-made.

text:
  zh-TW:
    inns_cathedrals: 旅館與大教堂
    inn: 旅館
    cathedral: 大教堂
    large_meeple: 大米寶
