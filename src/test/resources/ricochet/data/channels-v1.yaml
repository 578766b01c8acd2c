# Version 1 of the format, for the compatibility test. Never edit this file.
version: 1
channels:
  ball: &bouncy {wall: block, goal: overlap, default: Block}
  épée:
    <<: *bouncy
    goal: ignore
  wall:
  goal: {ball: ignore}
