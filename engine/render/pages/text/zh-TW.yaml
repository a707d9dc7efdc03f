# The pages' own phrases in Traditional Chinese. The translation is model-made.

en: zh-TW    # the page's language tag
Legend: 圖例
Start: 開始
Previous move: 上一步
Next move: 下一步
End: 結束
Move: 步數
"Turn {turn} · {player} · {question}": 第 {turn} 回合 · {player} · {question}
Solid lines are the scores. Dotted lines are the scores if the game had ended there.: 實線是分數；虛線是假設遊戲在當時結束的分數。
"← → move by move, ↑ ↓ turn by turn. Scroll to zoom a map, drag to move it, double-click to see it all.": ← → 逐步，↑ ↓ 逐回合。滾輪縮放地圖，拖曳移動，按兩下顯示全圖。
Print at 100% for real size, with every copy. This bar should then be 50 mm long.: 以 100% 比例列印即為實際大小，並會印出所有份數。這條線應該長 50 公釐。
for each player: 每位玩家
There are no pieces here, only rules.: 這裡沒有配件，只有規則。
