# Kinds of Power that real players have invented, each with a form that needs no Scribe.

10 more defense for each Contestant still standing:
  clauses:
    - on: round
      effects: {gain: {defense: 10 * standing}}

20 more on each attack in a Round with no other Power used:
  clauses:
    - on: attack
      while: used == 0
      effects: {gain: {amount: 20}}

take at most 5 damage a Round:
  clauses:
    - on: damage
      rank: 9
      effects: {set: {damage: "min(damage, 5)"}}

absorb the Match's first 50:
  counters: {left: 50}
  clauses:
    - on: damage
      rank: 2
      effects:
        - let: {absorbed: "min(damage, left)"}
        - lose: {damage: absorbed, left: absorbed}

deal and take double:
  clauses:
    - on: attack
      rank: 1
      effects: {set: {amount: 2 * amount}}
    - on: damage
      rank: 1
      effects: {set: {damage: 2 * damage}}

Burn 5 to hit every opponent for 5:
  burn: 5
  clauses:
    - on: use
      effects:
        - each: victim
          in: opponents
          do: {hit: {victim: 5}}

Burn X, and each opponent Burns X/2:
  burn: x
  clauses:
    - on: use
      effects:
        - each: victim
          in: opponents
          do: {lose: {victim.energy: x / 2}}

heal 5 after a Round unhurt:
  clauses:
    - on: end
      while: damage == 0
      effects: {gain: {energy: 5}}

gain 30 for each opponent Defeated:
  clauses:
    - on: defeat
      effects: {gain: {energy: 30}}

whoever hurts you loses 5:
  clauses:
    - on: hurt
      effects: {lose: {foe.energy: 5}}

a bonus that doubles with each use:
  spend: 5
  target: opponent
  counters: {bonus: 2}
  clauses:
    - on: use
      effects:
        - hit: {target: bonus}
        - set: {bonus: 2 * bonus}

30 more defense until first hurt:
  clauses:
    - on: round
      while: wounds == 0
      effects: {gain: {defense: 30}}

silence the target's Powers next Round:
  spend: 10
  target: opponent
  clauses:
    - on: use
      while: target.silence == 0
      effects: {gain: {target.silence: 1}}

add this Power's Strength to every attack:
  clauses:
    - on: attack
      effects: {gain: {amount: strength}}
