# The end of the game.

procedures:
  end:
    steps:
      # The bag or the Dungeon Deck has run out on them.
      stragglers: |
        as players where it is in_play:
          if you_have_reached_the_crypt: escape()
          else: knock_out()
      scoring: |
        as players where it.status is not fallen: count_points()

  count_points:
    steps:
      artifacts: score artifact_points for "artifacts"
      tokens: score token_points for "other tokens"
      gold: score me.gold for "gold"
      cards: score card_points for "cards"

values:
  artifact_points: sum(worth_of_token(token) for token in me.loot where token is artifact)
  token_points: sum(worth_of_token(token) for token in me.loot where token is not artifact)
  card_points: sum(worth_of_card(card) for card in cards_owned(me))

  worth_of_token(token): token.points
  worth_of_card(card): card.points

  # A tie goes to the most valuable artifact. If nobody scores, nobody wins.
  winners: highest(highest(players where it.score > 0 by it.score) by best_artifact(it))
  best_artifact(player): max(token.points for token in player.loot where token is artifact)
