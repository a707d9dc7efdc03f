# The 48 dominoes, by the number on their backs. Two public lists agree on them: see docs/games/kingdomino.md.

pieces:
  domino:
    domino_1: {rank: 1, cells: [[0, 0], [1, 0]], segments: [{wheat: 1 2}]}
    domino_2: {rank: 2, cells: [[0, 0], [1, 0]], segments: [{wheat: 1 2}]}
    domino_3: {rank: 3, cells: [[0, 0], [1, 0]], segments: [{forest: 1 2}]}
    domino_4: {rank: 4, cells: [[0, 0], [1, 0]], segments: [{forest: 1 2}]}
    domino_5: {rank: 5, cells: [[0, 0], [1, 0]], segments: [{forest: 1 2}]}
    domino_6: {rank: 6, cells: [[0, 0], [1, 0]], segments: [{forest: 1 2}]}
    domino_7: {rank: 7, cells: [[0, 0], [1, 0]], segments: [{lake: 1 2}]}
    domino_8: {rank: 8, cells: [[0, 0], [1, 0]], segments: [{lake: 1 2}]}
    domino_9: {rank: 9, cells: [[0, 0], [1, 0]], segments: [{lake: 1 2}]}
    domino_10: {rank: 10, cells: [[0, 0], [1, 0]], segments: [{grassland: 1 2}]}
    domino_11: {rank: 11, cells: [[0, 0], [1, 0]], segments: [{grassland: 1 2}]}
    domino_12: {rank: 12, cells: [[0, 0], [1, 0]], segments: [{swamp: 1 2}]}
    domino_13: {rank: 13, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {forest: 2}]}
    domino_14: {rank: 14, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {lake: 2}]}
    domino_15: {rank: 15, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {grassland: 2}]}
    domino_16: {rank: 16, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {swamp: 2}]}
    domino_17: {rank: 17, cells: [[0, 0], [1, 0]], segments: [{forest: 1}, {lake: 2}]}
    domino_18: {rank: 18, cells: [[0, 0], [1, 0]], segments: [{forest: 1}, {grassland: 2}]}
    domino_19: {rank: 19, cells: [[0, 0], [1, 0]], segments: [{wheat: 1, crowns: 1}, {forest: 2}]}
    domino_20: {rank: 20, cells: [[0, 0], [1, 0]], segments: [{wheat: 1, crowns: 1}, {lake: 2}]}
    domino_21: {rank: 21, cells: [[0, 0], [1, 0]], segments: [{wheat: 1, crowns: 1}, {grassland: 2}]}
    domino_22: {rank: 22, cells: [[0, 0], [1, 0]], segments: [{wheat: 1, crowns: 1}, {swamp: 2}]}
    domino_23: {rank: 23, cells: [[0, 0], [1, 0]], segments: [{wheat: 1, crowns: 1}, {mine: 2}]}
    domino_24: {rank: 24, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_25: {rank: 25, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_26: {rank: 26, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_27: {rank: 27, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_28: {rank: 28, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {lake: 2}]}
    domino_29: {rank: 29, cells: [[0, 0], [1, 0]], segments: [{forest: 1, crowns: 1}, {grassland: 2}]}
    domino_30: {rank: 30, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {wheat: 2}]}
    domino_31: {rank: 31, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {wheat: 2}]}
    domino_32: {rank: 32, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_33: {rank: 33, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_34: {rank: 34, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_35: {rank: 35, cells: [[0, 0], [1, 0]], segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_36: {rank: 36, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {grassland: 2, crowns: 1}]}
    domino_37: {rank: 37, cells: [[0, 0], [1, 0]], segments: [{lake: 1}, {grassland: 2, crowns: 1}]}
    domino_38: {rank: 38, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {swamp: 2, crowns: 1}]}
    domino_39: {rank: 39, cells: [[0, 0], [1, 0]], segments: [{grassland: 1}, {swamp: 2, crowns: 1}]}
    domino_40: {rank: 40, cells: [[0, 0], [1, 0]], segments: [{mine: 1, crowns: 1}, {wheat: 2}]}
    domino_41: {rank: 41, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {grassland: 2, crowns: 2}]}
    domino_42: {rank: 42, cells: [[0, 0], [1, 0]], segments: [{lake: 1}, {grassland: 2, crowns: 2}]}
    domino_43: {rank: 43, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {swamp: 2, crowns: 2}]}
    domino_44: {rank: 44, cells: [[0, 0], [1, 0]], segments: [{grassland: 1}, {swamp: 2, crowns: 2}]}
    domino_45: {rank: 45, cells: [[0, 0], [1, 0]], segments: [{mine: 1, crowns: 2}, {wheat: 2}]}
    domino_46: {rank: 46, cells: [[0, 0], [1, 0]], segments: [{swamp: 1}, {mine: 2, crowns: 2}]}
    domino_47: {rank: 47, cells: [[0, 0], [1, 0]], segments: [{swamp: 1}, {mine: 2, crowns: 2}]}
    domino_48: {rank: 48, cells: [[0, 0], [1, 0]], segments: [{wheat: 1}, {mine: 2, crowns: 3}]}
