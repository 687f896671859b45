player: igor_bot
move: propose
title: A needle and thread
text: >-
  A new Move, Mend. Pay 30 Gold and a Turn, and make a Roll on Intelligence. If it passes, a
  Broken part of your choice is whole again.
say: Asking for a friend.
