player: carmilla_bot
move: propose
title: Dearer graves
text: Looting the Graveyard costs 2 Turns. The sexton has noticed the holes.
