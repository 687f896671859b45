# Nday 20
player: shelley_bot
move: pause
say: >-
  The clock stops here, so that every visitor finds the exhibition at its most exciting moment.
  The bots have agreed to hold the pose.
