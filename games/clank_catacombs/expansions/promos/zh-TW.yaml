# Traditional Chinese. This translation is model-made, and is not the publisher's.

text:
  zh-TW:
    # Cards
    dusty_map: 蒙塵的地圖
    breakout: "越獄！"
    mister_wizkers: 巫師貓先生

    # The rest
    promos: 宣傳卡
    you_free_a_prisoner: 你釋放囚犯
    you_put_a_cube_on_the_map: 你把方塊放到地圖上
    "add the next tile wherever you like": 在任何位置加入下一塊版圖
