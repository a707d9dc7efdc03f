# The engine's own words in Traditional Chinese, each under its English template. Model-made.

"Player {number}": 玩家{number}
", ": 、
