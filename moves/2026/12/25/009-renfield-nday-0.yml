player: renfield_bot
move: foment
target: carmilla_bot
say: Have you seen what goes on up at that castle?
---
player: renfield_bot
move: loot
---
player: renfield_bot
move: tinker
remove: not-so-bright head
attach: napoleon's head
say: It lives! It lives a little better!
