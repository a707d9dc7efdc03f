# The Traditional Chinese is model-made.

text:
  en:
    kingdomino: Kingdomino
    home: starting tile
    old_line: to lay
    new_line: to claim
    rank: number

  zh-TW:
    kingdomino: 多米諾王國
    domino: 骨牌
    dominoes: 骨牌
    starting_tile: 起始版圖
    home: 起始版圖
    figure: 棋子
    king: 國王
    rank: 編號
    wheat: 麥田
    forest: 森林
    lake: 湖泊
    grassland: 草原
    swamp: 沼澤
    mine: 礦山
    castle: 城堡
    territory: 領地
    crowns: 皇冠
    squares: 格
    pile: 牌堆
    old_line: 待放置
    new_line: 待選擇
    unclaimed: 無人選擇
    kingdom: 王國
    discarded: 已棄置
    lot: 抽籤
    supply: 手邊
    lines_left: 剩餘列數
    claim: 選擇
    lay: 放置
    still_free: 還沒有人選
    connected: 與城堡或相同地形相連
    within_the_limit: 不超出王國範圍
    "Which domino does your king claim?": 你的國王要選哪一張骨牌？
    "Where do you lay this domino?": 這張骨牌要放在哪裡？
    "claim {domino}": 選擇{domino}
    "lay {placement}": 放置{placement}
    "{domino} fits nowhere and is discarded": "{domino} 無處可放，必須棄置"
    "Middle Kingdom": 中央王國
    "Harmony": 和諧
    domino_1: 骨牌 1
    domino_2: 骨牌 2
    domino_3: 骨牌 3
    domino_4: 骨牌 4
    domino_5: 骨牌 5
    domino_6: 骨牌 6
    domino_7: 骨牌 7
    domino_8: 骨牌 8
    domino_9: 骨牌 9
    domino_10: 骨牌 10
    domino_11: 骨牌 11
    domino_12: 骨牌 12
    domino_13: 骨牌 13
    domino_14: 骨牌 14
    domino_15: 骨牌 15
    domino_16: 骨牌 16
    domino_17: 骨牌 17
    domino_18: 骨牌 18
    domino_19: 骨牌 19
    domino_20: 骨牌 20
    domino_21: 骨牌 21
    domino_22: 骨牌 22
    domino_23: 骨牌 23
    domino_24: 骨牌 24
    domino_25: 骨牌 25
    domino_26: 骨牌 26
    domino_27: 骨牌 27
    domino_28: 骨牌 28
    domino_29: 骨牌 29
    domino_30: 骨牌 30
    domino_31: 骨牌 31
    domino_32: 骨牌 32
    domino_33: 骨牌 33
    domino_34: 骨牌 34
    domino_35: 骨牌 35
    domino_36: 骨牌 36
    domino_37: 骨牌 37
    domino_38: 骨牌 38
    domino_39: 骨牌 39
    domino_40: 骨牌 40
    domino_41: 骨牌 41
    domino_42: 骨牌 42
    domino_43: 骨牌 43
    domino_44: 骨牌 44
    domino_45: 骨牌 45
    domino_46: 骨牌 46
    domino_47: 骨牌 47
    domino_48: 骨牌 48
