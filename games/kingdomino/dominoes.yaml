# The 48 dominoes, by the number on their backs. The source is in docs/games/kingdomino.md.

pieces:
  domino:
    domino_1: {rank: 1, segments: [{wheat: 1 2}]}
    domino_2: {rank: 2, segments: [{wheat: 1 2}]}
    domino_3: {rank: 3, segments: [{forest: 1 2}]}
    domino_4: {rank: 4, segments: [{forest: 1 2}]}
    domino_5: {rank: 5, segments: [{forest: 1 2}]}
    domino_6: {rank: 6, segments: [{forest: 1 2}]}
    domino_7: {rank: 7, segments: [{lake: 1 2}]}
    domino_8: {rank: 8, segments: [{lake: 1 2}]}
    domino_9: {rank: 9, segments: [{lake: 1 2}]}
    domino_10: {rank: 10, segments: [{grassland: 1 2}]}
    domino_11: {rank: 11, segments: [{grassland: 1 2}]}
    domino_12: {rank: 12, segments: [{swamp: 1 2}]}
    domino_13: {rank: 13, segments: [{wheat: 1}, {forest: 2}]}
    domino_14: {rank: 14, segments: [{wheat: 1}, {lake: 2}]}
    domino_15: {rank: 15, segments: [{wheat: 1}, {grassland: 2}]}
    domino_16: {rank: 16, segments: [{wheat: 1}, {swamp: 2}]}
    domino_17: {rank: 17, segments: [{forest: 1}, {lake: 2}]}
    domino_18: {rank: 18, segments: [{forest: 1}, {grassland: 2}]}
    domino_19: {rank: 19, segments: [{wheat: 1, crowns: 1}, {forest: 2}]}
    domino_20: {rank: 20, segments: [{wheat: 1, crowns: 1}, {lake: 2}]}
    domino_21: {rank: 21, segments: [{wheat: 1, crowns: 1}, {grassland: 2}]}
    domino_22: {rank: 22, segments: [{wheat: 1, crowns: 1}, {swamp: 2}]}
    domino_23: {rank: 23, segments: [{wheat: 1, crowns: 1}, {mine: 2}]}
    domino_24: {rank: 24, segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_25: {rank: 25, segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_26: {rank: 26, segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_27: {rank: 27, segments: [{forest: 1, crowns: 1}, {wheat: 2}]}
    domino_28: {rank: 28, segments: [{forest: 1, crowns: 1}, {lake: 2}]}
    domino_29: {rank: 29, segments: [{forest: 1, crowns: 1}, {grassland: 2}]}
    domino_30: {rank: 30, segments: [{lake: 1, crowns: 1}, {wheat: 2}]}
    domino_31: {rank: 31, segments: [{lake: 1, crowns: 1}, {wheat: 2}]}
    domino_32: {rank: 32, segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_33: {rank: 33, segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_34: {rank: 34, segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_35: {rank: 35, segments: [{lake: 1, crowns: 1}, {forest: 2}]}
    domino_36: {rank: 36, segments: [{wheat: 1}, {grassland: 2, crowns: 1}]}
    domino_37: {rank: 37, segments: [{lake: 1}, {grassland: 2, crowns: 1}]}
    domino_38: {rank: 38, segments: [{wheat: 1}, {swamp: 2, crowns: 1}]}
    domino_39: {rank: 39, segments: [{grassland: 1}, {swamp: 2, crowns: 1}]}
    domino_40: {rank: 40, segments: [{mine: 1, crowns: 1}, {wheat: 2}]}
    domino_41: {rank: 41, segments: [{wheat: 1}, {grassland: 2, crowns: 2}]}
    domino_42: {rank: 42, segments: [{lake: 1}, {grassland: 2, crowns: 2}]}
    domino_43: {rank: 43, segments: [{wheat: 1}, {swamp: 2, crowns: 2}]}
    domino_44: {rank: 44, segments: [{grassland: 1}, {swamp: 2, crowns: 2}]}
    domino_45: {rank: 45, segments: [{mine: 1, crowns: 2}, {wheat: 2}]}
    domino_46: {rank: 46, segments: [{swamp: 1}, {mine: 2, crowns: 2}]}
    domino_47: {rank: 47, segments: [{swamp: 1}, {mine: 2, crowns: 2}]}
    domino_48: {rank: 48, segments: [{wheat: 1}, {mine: 2, crowns: 3}]}
