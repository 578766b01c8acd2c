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
  dodge-ship: {dodge-rock: overlap, dodge-pickup: overlap}
  dodge-laser: {dodge-rock: overlap}
  dodge-ground: {dodge-rock: overlap}
  dodge-rock:
  dodge-pickup:

  # Pong
  pong-ball: {pong-wall: block, pong-paddle: block, pong-goal: overlap}
  pong-wall:
  pong-paddle:
  pong-goal:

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
