# Traditional Chinese. This translation is model-made.

text:
  zh-TW:
    river: 河流
    source: 源頭
    lake: 湖泊
    river_flow: 河流的規則
