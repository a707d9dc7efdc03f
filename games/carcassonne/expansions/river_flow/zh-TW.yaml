# Traditional Chinese. This translation is model-made.

text:
  zh-TW:
    river: 河流
    source: 源頭
    lake: 湖泊
    river_flow: 河流的規則

    # Why a move is refused, and what changes a score
    river_flows_on: 必須接續河流
    no_u_turn: 河流不能立刻掉頭
    no_third_bend: 河流不能連續三次朝同一邊轉彎
    never_back: 河流不能往回流
