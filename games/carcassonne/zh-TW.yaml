# Traditional Chinese. This translation is model-made.

text:
  zh-TW:
    carcassonne: 卡卡頌
    tile: 板塊
    tiles: 板塊
    figure: 棋子
    follower: 隨從
    meeple: 米寶
    road: 道路
    city: 城堡
    monastery: 修道院
    field: 草原
    farmers: 農夫
    pennants: 盾牌
    pile: 牌堆
    drawn: 手上的板塊
    discarded: 棄置的板塊
    board: 版圖
    supply: 供應區
    lay: 放置板塊
    place: 放置隨從
    tiles_around: 自身與周圍的板塊
    completed_cities: 已完成的城堡
    allowed_here: 規則須允許放在這裡
    is_a_follower: 須是隨從
    unoccupied: 那裡須沒有隨從
    may_stand_there: 這個棋子須能放在那裡
    "Where do you lay this tile?": 這片板塊要放在哪裡？
    "Do you place a figure?": 要放置棋子嗎？
    "place nothing": 不放置
    "lay {placement}": 放置{placement}
    "put {figure} on {feature}": 把{figure}放在{feature}
    "{tile} fits nowhere and leaves the game": "{tile}無處可放，移出遊戲"
