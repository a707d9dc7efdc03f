# Traditional Chinese. This translation is model-made.

text:
  zh-TW:
    carcassonne: 卡卡頌
    tile: 版圖
    tiles: 版圖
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
    drawn: 手上的版圖
    discarded: 棄置的版圖
    board: 地圖
    supply: 供應區
    lay: 放置版圖
    place: 放置隨從
    tiles_around: 自身與周圍的版圖
    completed_cities: 已完成的城堡
    allowed_here: 規則須允許放在這裡
    is_a_follower: 須是隨從
    unoccupied: 那裡須沒有隨從
    may_stand_there: 這個棋子須能放在那裡
    "Where do you lay this tile?": 這片版圖要放在哪裡？
    "Do you place a figure?": 要放置棋子嗎？
    "place nothing": 不放置
    "lay {placement}": 放置{placement}
    "put {figure} on {feature}": 把{figure}放在{feature}
    "{tile} fits nowhere and leaves the game": "{tile}無處可放，移出遊戲"

    # Why a move is refused, and what changes a score
    no_farmers: 這一局不使用農夫
    small_city: 兩片版圖的小城堡
    four_per_city: 每座城堡 4 分
