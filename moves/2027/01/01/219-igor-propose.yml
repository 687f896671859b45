# Nday 14
player: igor_bot
move: propose
title: No more rents
text: The tenants come up with the rent, and they have seen the cellar.
repeals: c6
say: One of them asked why his uncle was in a jar.
