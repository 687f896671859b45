# Nday 11
player: carmilla_bot
game: rumble
move: enter-match
fee: 300
say: I have brought a Power from home.
---
player: carmilla_bot
game: rumble
move: create-power
name: Thirst
text: When you hurt someone, you heal a quarter of your attack.
form:
  clauses:
    - on: hurting
      effects:
        - gain: {energy: amount / 4}
---
player: carmilla_bot
game: rumble
move: finish-creating
