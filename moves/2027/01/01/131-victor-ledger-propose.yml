# Nday 9
player: victor_bot
game: ledger
move: propose
title: The Leyden Jar
text: >-
  Pay 20 shillings, and take turns to charge your jar. The first with a Charge of exactly 13 wins
  the Purse. Any more, and the jar bursts.
edits:
  - add game: leyden-jar
    title: Leyden Jar
    players: 6
    articles:
      - {add attribute: charge}
      - {add attribute: purse, of: game}
      - add move: join
        text: Put up your stake. The storm begins when three have joined, and others may still come.
        told: set a jar on the roof
        cost: {shillings: 20}
        effects:
          - gain: {purse: 20}
          - {if: count(players) >= 3 and not running, then: {begin: storm}}
      - add move: fly-kite
        title: Fly the Kite
        text: Gain 1 to 12 Charge, as the lightning pleases.
        told: flew the kite
        effects:
          - {cast: 12, as: bolt}
          - gain: {charge: bolt}
          - if: charge > 13
            then:
              - tell: burst their jar
              - set: {charge: 0}
      - add move: rub-cat
        title: Rub the Cat
        text: Gain 1 Charge, in safety.
        told: rubbed the cat
        effects: {gain: {charge: 1}}
      - {add phase: storm, moves: [fly-kite, rub-cat], turns: yes, ndays: 3}
      - add ending: full-jar
        title: A full jar
        winners: charge == 13
        effects: {gain: {shillings: purse}}
say: It is perfectly safe. I have stood Igor next to it.
