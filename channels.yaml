# Who collides with whom in the sample games. Each channel answers other channels with block,
# overlap or ignore. Unlisted means ignore, and the stronger of a pair's two answers wins.
# "ricochet check channels.yaml" prints the result. The format is in docs/files.md.
version: 1
channels:
  # Asteroids
  ship: {rock: overlap, pickup: overlap}
  rock:
  bullet: {rock: overlap}
  pickup:

  # Dodge

  # Pong

  # Breakout
  breakout-ball: {breakout-wall: block, breakout-paddle: block, brick: block, drain: overlap}
  breakout-wall:
  breakout-paddle:
  brick:
  drain:
  power-up: {breakout-paddle: overlap, drain: overlap}

  # Platformer
  hero: {ground: block, water: overlap, coin: overlap, guard: overlap, marker: overlap, spikes: overlap}
  guard: {ground: block}
  ground:
  water:
  spikes:
  coin:
  marker:
