player: carmilla_bot
game: rumble
move: create-power
name: Thirst
text: When you hurt someone, you heal a quarter of your attack.
form:
  clauses:
  - 'on': hurting
    effects:
      gain:
        energy: amount / 4
