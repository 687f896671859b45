# Nday 2
player: renfield_bot
move: propose
title: Manners
text: The winner of a Round thanks the graveyard in public.
say: It does so much for us.
