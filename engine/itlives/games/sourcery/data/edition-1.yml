# The rulebook of Sourcery. Each article is written as a Change would add it.
# The order of the pieces decides the die for a won card.

piece:
  # Peter Minten's four, with his figures.

  small vanilla energy generator:
    kind: generator
    cost: free
    defense: 10
    triggers:
      generate: {on: turn-start, effects: {gain: {energy: 1}}}

  small vanilla mana generator:
    kind: generator
    cost: free
    defense: 10
    triggers:
      generate: {on: turn-start, effects: {gain: {mana: 1}}}

  small energy/mana converter:
    kind: artifact
    cost: free
    defense: 10
    text: Each turn it changes one energy into mana, or the other way round.
    modes: energy-to-mana, mana-to-energy
    triggers:
      convert:
        on: turn-start
        effects:
          - if: mode == "energy-to-mana" and energy >= 1
            then: [{lose: {energy: 1}}, {gain: {mana: 1}}]
          - if: mode == "mana-to-energy" and mana >= 1
            then: [{lose: {mana: 1}}, {gain: {energy: 1}}]
      energy-to-mana: {on: button, effects: {switch: energy-to-mana}}
      mana-to-energy: {on: button, effects: {switch: mana-to-energy}}

  small mirror:
    kind: artifact
    cost: 2 energy
    defense: 5
    defense-range: 1
    text: It sends back an attack that is weaker than it is, and any other breaks it.
    triggers:
      reflect:
        on: attacked
        effects:
          if: power < this.defense
          then: {reflect: attack}
          else: {die: this}

  # What a category's generator gives can pay for more, so it is easier to break.

  air energy generator:
    {kind: generator, category: air, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {air.energy: 1}}}}}
  air mana generator:
    {kind: generator, category: air, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {air.mana: 1}}}}}
  fire energy generator:
    {kind: generator, category: fire, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {fire.energy: 1}}}}}
  fire mana generator:
    {kind: generator, category: fire, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {fire.mana: 1}}}}}
  water energy generator:
    {kind: generator, category: water, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {water.energy: 1}}}}}
  water mana generator:
    {kind: generator, category: water, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {water.mana: 1}}}}}
  earth energy generator:
    {kind: generator, category: earth, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {earth.energy: 1}}}}}
  earth mana generator:
    {kind: generator, category: earth, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {earth.mana: 1}}}}}
  quantum energy generator:
    {kind: generator, category: quantum, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {quantum.energy: 1}}}}}
  quantum mana generator:
    {kind: generator, category: quantum, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {quantum.mana: 1}}}}}
  illusion energy generator:
    {kind: generator, category: illusion, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {illusion.energy: 1}}}}}
  illusion mana generator:
    {kind: generator, category: illusion, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {illusion.mana: 1}}}}}
  life energy generator:
    {kind: generator, category: life, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {life.energy: 1}}}}}
  life mana generator:
    {kind: generator, category: life, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {life.mana: 1}}}}}
  death energy generator:
    {kind: generator, category: death, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {death.energy: 1}}}}}
  death mana generator:
    {kind: generator, category: death, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {death.mana: 1}}}}}
  information energy generator:
    {kind: generator, category: information, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {information.energy: 1}}}}}
  information mana generator:
    {kind: generator, category: information, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {information.mana: 1}}}}}
  light energy generator:
    {kind: generator, category: light, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {light.energy: 1}}}}}
  light mana generator:
    {kind: generator, category: light, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {light.mana: 1}}}}}
  darkness energy generator:
    {kind: generator, category: darkness, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {darkness.energy: 1}}}}}
  darkness mana generator:
    {kind: generator, category: darkness, cost: free, defense: 6,
     triggers: {generate: {on: turn-start, effects: {gain: {darkness.mana: 1}}}}}

  # A spell needs a range of 6 to reach the player. Those are dear, so that there is time to
  # place blockers against a deck of them.

  # Level 1: fire and quantum, for the ember deck.

  cinder imp:
    {kind: creature, category: fire, cost: "1 fire energy, 1 energy",
     attack: 3, attack-range: 1, defense: 3, defense-range: 1, speed: 5,
     text: It arrives before the smoke does.}

  salamander:
    {kind: creature, category: fire, cost: "2 fire energy, 2 energy",
     attack: 4, attack-range: 1, defense: 5, defense-range: 1, speed: 4,
     text: Whoever puts it out gets burnt.,
     triggers: {flare: {on: dying, effects: {hit: {foe: 3}}}}}

  ash archer:
    {kind: creature, category: fire, cost: "1 fire energy, 2 energy",
     attack: 3, attack-range: 3, defense: 3, speed: 3,
     text: Each arrow is lit from the last.}

  flame brand:
    {kind: powerup, category: fire, cost: 2 fire energy, attack: 2,
     text: Hold it by the other end.}

  spark:
    {kind: spell, category: quantum, cost: "1 quantum mana, 1 mana", attack: 4, attack-range: 5,
     text: The shortest way between two sourcerers.}

  forked lightning:
    kind: spell
    category: quantum
    cost: 2 quantum mana, 2 mana
    attack: 3
    attack-range: 6
    text: It strikes twice. Where is up to you.
    triggers:
      fork: {on: attacking, target: enemy, effects: {hit: {target: 3}}}

  collapse:
    {kind: spell, category: quantum, cost: "2 quantum mana, 3 mana",
     attack: 4, attack-range: 6, anti-box: yes,
     text: It looks inside the box. That settles it.}

  ball lightning:
    {kind: creature, category: quantum, cost: "1 quantum mana, 2 mana",
     attack: 4, attack-range: 1, defense: 3, speed: 6,
     text: Nobody who has seen one up close is believed.}

  # Level 1: earth and life, for the grove deck.

  tusker:
    {kind: creature, category: earth, cost: "2 earth energy, 1 energy",
     attack: 3, attack-range: 1, defense: 4, defense-range: 1, speed: 4,
     text: It knows one direction.}

  clay golem:
    {kind: creature, category: earth, cost: "2 earth energy, 3 energy",
     attack: 5, attack-range: 1, defense: 7, defense-range: 1, speed: 3,
     text: It was told to go forward. Nobody has told it anything since.}

  stone wall:
    {kind: artifact, category: earth, cost: 2 earth energy, defense: 7, defense-range: 2,
     text: An argument that is hard to answer.}

  moss troll:
    kind: creature
    category: earth
    cost: 2 earth energy, 2 energy
    attack: 3
    attack-range: 1
    defense: 5
    defense-range: 1
    speed: 4
    text: It can hold one thought at a time.
    modes: rage, huddle
    triggers:
      smash: {on: attacking, while: mode == rage, effects: {gain: {power: 1}}}
      shrug: {on: attacked, while: mode == huddle, effects: {lose: {power: 2}}}
      rage: {on: button, effects: {switch: rage}}
      huddle: {on: button, effects: {switch: huddle}}

  dryad:
    {kind: creature, category: life, cost: "2 life mana, 1 mana",
     attack: 2, attack-range: 3, defense: 3, speed: 3,
     text: She mends what is worth mending.,
     triggers: {mend: {on: turn-start, while: player.life < 10, effects: {gain: {player.life: 1}}}}}

  thorn volley:
    {kind: spell, category: life, cost: "1 life mana, 2 mana", attack: 4, attack-range: 5,
     text: The hedge has had enough.}

  bark skin:
    {kind: powerup, category: life, cost: 2 life mana, attack: 1, defense: 2,
     text: Count the rings afterwards.}

  # Level 1: death and darkness, for the crypt deck.

  skeleton:
    {kind: creature, category: death, cost: 2 death energy,
     attack: 3, attack-range: 1, defense: 4, defense-range: 1, speed: 4,
     text: Travels light.}

  ghoul:
    {kind: creature, category: death, cost: "2 death energy, 2 energy",
     attack: 4, attack-range: 1, defense: 4, defense-range: 1, speed: 4,
     text: Nothing goes to waste.,
     triggers: {feed: {on: slaying, effects: {gain: {this.attack: 1, this.defense: 1}}}}}

  plague rat:
    kind: creature
    category: death
    cost: 1 death energy, 1 energy
    attack: 2
    attack-range: 1
    defense: 2
    defense-range: 1
    speed: 5
    text: It leaves something to remember it by.
    triggers:
      infect: {on: dying, target: enemy, within: 2, effects: {hit: {target: 3}}}

  bone catapult:
    {kind: artifact, category: death, cost: "2 death energy, 3 energy",
     attack: 3, attack-range: 5, defense: 5, speed: 1,
     text: Ammunition is never a difficulty.}

  wraith:
    {kind: creature, category: darkness, cost: "2 darkness mana, 2 mana",
     attack: 4, attack-range: 2, defense: 3, speed: 5,
     text: "It borrows warmth, and forgets to return it.",
     triggers: {drain: {on: attacking, effects: {gain: {player.life: 1}}}}}

  night arrow:
    {kind: spell, category: darkness, cost: "1 darkness mana, 1 mana", attack: 3, attack-range: 5,
     text: You hear it afterwards.}

  blood pact:
    kind: spell
    category: darkness
    cost: 2 darkness mana, 2 mana
    attack: 2
    attack-range: 6
    text: Read the small print. It is yours to narrow.
    triggers:
      bleed: {on: attacking, effects: [{lose: {player.life: 2}}, {gain: {power: 2}}]}

  # Level 1: the other categories.

  gale hawk:
    {kind: creature, category: air, cost: "2 air energy, 1 energy",
     attack: 3, attack-range: 1, defense: 3, defense-range: 2, speed: 6,
     text: The field is smaller from above.}

  winged boots:
    {kind: powerup, category: air, cost: 1 air energy, speed: 3,
     text: "They fit anything, even a wall."}

  undine:
    {kind: creature, category: water, cost: "2 water mana, 2 mana",
     attack: 3, attack-range: 2, defense: 3, defense-range: 1, speed: 4,
     text: Try hitting a river.,
     triggers: {flow: {on: attacked, effects: {lose: {power: 1}}}}}

  frost lance:
    {kind: spell, category: water, cost: "1 water mana, 1 mana", attack: 3, attack-range: 5,
     text: What it does not kill is late.,
     triggers: {chill: {on: attacking, effects: {lose: {foe.speed: 3}}}}}

  decoy:
    {kind: creature, category: illusion, cost: 1 illusion mana, defense: 1, defense-range: 4, speed: 2,
     text: It looks exactly like whatever you were aiming at.}

  watchtower:
    kind: artifact
    category: information
    cost: 2 information energy, 1 energy
    defense: 6
    defense-range: 1
    text: It knows where you are standing.
    triggers:
      snipe: {on: turn-start, target: enemy, within: 3, effects: {hit: {target: 2}}}

  skeleton key:
    {kind: spell, category: information, cost: 3 mana, attack: 2, attack-range: 6, anti-box: yes,
     text: Every box has a back door.,
     triggers: {pry: {on: attacking, while: foe.kind == creature, effects: {gain: {power: 2}}}}}

  lantern bearer:
    kind: creature
    category: light
    cost: 2 light energy, 1 energy
    attack: 3
    attack-range: 1
    defense: 4
    defense-range: 2
    speed: 4
    text: Some things can't bear to be seen.
    triggers:
      banish:
        on: attacking
        while: foe.category == "darkness" or foe.category == "death"
        effects: {gain: {power: 2}}

  powder keg:
    kind: artifact
    cost: 2 energy
    defense: 2
    speed: 3
    text: It rolls up to the enemy, and takes the neighbours with it.
    triggers:
      light-the-fuse: {on: button, effects: {die: this}}
      blast:
        on: dying
        effects: {each: victim, in: enemies, where: victim.distance <= 1, do: {hit: {victim: 3}}}

  # Level 2.

  large vanilla energy generator:
    {kind: generator, level: 2, cost: 2 energy, defense: 10,
     triggers: {generate: {on: turn-start, effects: {gain: {energy: 2}}}}}

  large vanilla mana generator:
    {kind: generator, level: 2, cost: 2 mana, defense: 10,
     triggers: {generate: {on: turn-start, effects: {gain: {mana: 2}}}}}

  great mirror:
    kind: artifact
    level: 2
    cost: 4 energy
    defense: 8
    defense-range: 2
    text: Seven years, and then some.
    triggers:
      reflect:
        on: attacked
        effects: {if: power < this.defense, then: {reflect: attack}, else: {die: this}}

  phoenix:
    {kind: creature, category: fire, level: 2, cost: "3 fire energy, 2 energy",
     attack: 5, attack-range: 1, defense: 5, defense-range: 2, speed: 6,
     text: Its ashes pay for the next one.,
     triggers: {embers: {on: dying, effects: {gain: {fire.energy: 4}}}}}

  earthquake:
    kind: spell
    category: earth
    level: 2
    cost: 3 earth energy, 2 mana
    attack: 3
    attack-range: 7
    text: The field has an opinion too.
    triggers:
      tremor:
        on: attacking
        effects: {each: victim, in: enemies, where: victim.kind == creature, do: {hit: {victim: 2}}}

  lich:
    {kind: creature, category: death, level: 2, cost: "3 death energy, 2 mana",
     attack: 4, attack-range: 3, defense: 6, speed: 3,
     text: He keeps accounts in other people.,
     triggers: {tithe: {on: slaying, effects: {hit: {opponent: 2}}}}}

  oracle:
    kind: creature
    category: information
    level: 2
    cost: 3 mana
    defense: 4
    speed: 2
    text: She tells you where it will hurt.
    triggers:
      counsel:
        on: button
        target: ally
        within: 2
        while: target.range >= 1 and mana >= 1
        effects: [{lose: {mana: 1}}, {gain: {target.attack: 1}}]

  spyglass:
    {kind: powerup, level: 2, cost: 3 energy, attack-range: 2,
     text: Far things are nearer than they would like.}

  # Level 3.

  purse of assimilation:
    kind: powerup
    level: 3
    cost: 3 energy, 2 mana
    text: Its wearer gains half the attack and half the defense of each creature that it slays.
    triggers:
      assimilate:
        on: slaying
        while: this.kind == creature and foe.kind == creature
        effects: {gain: {this.attack: foe.attack / 2, this.defense: foe.defense / 2}}

  storm dragon:
    {kind: creature, category: air, level: 3, cost: "5 energy, 3 mana",
     attack: 7, attack-range: 2, defense: 9, defense-range: 2, speed: 6,
     text: "The weather, with teeth."}

  leviathan:
    {kind: creature, category: water, level: 3, cost: "3 energy, 5 mana",
     attack: 8, attack-range: 1, defense: 14, defense-range: 2, speed: 3,
     text: What you took for the shore.}

  looking-glass shield:
    kind: powerup
    category: illusion
    level: 3
    cost: 2 energy, 2 mana
    defense: 1
    text: Two of them can keep a blow busy for a long time.
    triggers:
      rebound: {on: attacked, while: power < this.defense, effects: {reflect: attack}}

  judgement:
    {kind: spell, category: light, level: 3, cost: 6 mana, attack: 9, attack-range: 7, anti-box: yes,
     text: "There is no appeal, and no lid."}

starter:
  ember:
    text: Fire and lightning. Fast, fragile creatures, and spells that clear their way.
    cards:
      fire energy generator: 7
      quantum mana generator: 5
      cinder imp: 4
      salamander: 4
      ash archer: 4
      ball lightning: 3
      flame brand: 2
      spark: 4
      forked lightning: 3
      collapse: 1
      small mirror: 2
      small energy/mana converter: 1

  grove:
    text: Earth and life. Heavy creatures that are hard to kill, and walls to wait behind.
    cards:
      earth energy generator: 7
      life mana generator: 5
      tusker: 4
      clay golem: 4
      moss troll: 4
      dryad: 3
      stone wall: 2
      bark skin: 3
      thorn volley: 4
      skeleton key: 1
      small mirror: 2
      small energy/mana converter: 1

  crypt:
    text: Death and darkness. Cheap creatures that profit from dying and killing, and dear bargains.
    cards:
      death energy generator: 7
      darkness mana generator: 5
      skeleton: 4
      ghoul: 4
      plague rat: 3
      wraith: 4
      bone catapult: 2
      night arrow: 4
      blood pact: 2
      skeleton key: 1
      powder keg: 1
      small mirror: 2
      small energy/mana converter: 1

# Python judges these Moves, and moves.py lists their keys.
move:
  enter-tournament:
    title: Enter the Tournament
    text: Choose your deck, and start with a rating of 0.
  begin-turn:
    title: Begin a Turn
    text: Place cards, and order your attacks.
  block:
    title: Block
    text: Assign blockers, or none.
  end-turn:
    title: End a Turn
    text: Move pieces, open boxes, press buttons and leave standing blockers.
  join-queue:
    title: Join the Queue
    text: Be paired for a duel as the next Nday begins.
  challenge:
    title: Challenge to a Duel
    text: The duel begins when they challenge you too.
    keys: {target: player}
  withdraw:
    title: Withdraw
    text: Leave the queue, and take back your challenge.
  claim:
    title: Claim a Duel
    text: Win a duel in which your opponent has kept you waiting too long.
  resign:
    title: Resign
    text: Your opponent wins.
  swap-card:
    title: Swap a Card
    text: Put a card that you won into your deck, for future duels.
  upload-deck:
    title: Upload a Deck
    text: Rearrange your cards, and set their triggers beforehand. It must be signed.
  migrate:
    title: Migrate
    text: Enter with a deck and a rating from a trusted ledger.
  leave-tournament:
    title: Leave the Tournament
    text: Permanently give up your deck, your won cards and your rating.
  open-tournament:
    title: Open the Tournament
    text: Let players enter Sourcery, and duel.
  close-tournament:
    title: Close the Tournament
    text: Call off every duel. Decks and ratings are kept for when it opens again.
  trust-ledger:
    title: Trust a Ledger
    text: Accept the decks and ratings that another ledger's Shelley has signed.

phase:
  placing:
    title: Placing and attacking
    text: The player whose turn it is places cards, and declares attacks.
    ndays: 3
  blocking:
    title: Blocking
    text: The defender assigns blockers, and the battle is fought.
    ndays: 3
  moving:
    title: Moving and programming
    text: The player whose turn it is moves pieces, programs them and presses their buttons.
    ndays: 3

ending:
  life:
    title: Defeat
    text: A player's life reaches 0, and the other wins.
  fell-together:
    title: Falling together
    text: Both players' life reaches 0 at once. It is a draw.
  resigned:
    title: Resignation
    text: A player resigns, and the other wins.
  claimed:
    title: Claim
    text: A player has been kept waiting too long, and claims the win.
  out-of-turns:
    title: Out of turns
    text: The last turn ends. It is a draw.
  called-off:
    title: Called off
    text: The Shelley closes the tournament. The duel has no result.

# What a rule's "text" says is Peter Minten's. Its "rulings" are this project's own. No prose quotes
# the value of a key, because a Change can alter that.
rule:
  the-duel:
    title: The duel
    text: Two players take turns with pieces on a field. Whoever takes the other's life to 0 wins.
    life: 20
    head-start-energy: 4
    head-start-mana: 3
    turns: 100
    rulings:
      - number: 1
        text: >-
          The field is 8 by 8, and distance is counted in king's steps. Each player has two home
          rows, and stands on every square of the back one.
      - number: 2
        text: >-
          There is no hand and no draw. Any card of your deck can be placed, once. Everything is in
          the open, and the only die picks who begins.
      - number: 3
        text: >-
          Whoever begins has rows 1 and 2. The other has rows 7 and 8, and gets a head start of
          energy and mana, since beginning is a great advantage.
      - number: 4
        text: >-
          Nothing heals a player who has reached 0. A duel is drawn if both fall to the same attack,
          button or trigger, or when it reaches the end of the turn limit. Both players' turns are
          counted.
      - number: 5
        text: >-
          You may resign. If your opponent has kept you waiting while as many Ndays began as the
          duel's phase allows, you may claim the duel. Half a turn does not set that clock back.
  a-turn:
    title: A turn
    text: >-
      A turn has five phases. Generators run; pieces are placed; the attack is declared, blocked and
      fought; pieces move; buttons are pressed and triggers programmed.
    rulings:
      - number: 6
        text: >-
          The first phase plays by itself. "begin-turn" places and declares, the defender's "block"
          answers, and "end-turn" does the rest.
      - number: 7
        text: >-
          No answer is asked for if no piece could block, or if the defender has left standing
          blockers. Then "begin-turn" and "end-turn" fit one file.
      - number: 8
        text: >-
          If any step of a Move is illegal, the whole Move is refused, and the turn is still yours.
  energy-and-mana:
    title: Energy and mana
    text: >-
      Generators give energy or mana as their owner's turn starts. Mana is for magic. Each is
      vanilla, or of one of eleven categories, which are air, fire, water, earth, quantum, illusion,
      life, death, information, light and darkness. Any energy will do as vanilla energy, and any
      mana as vanilla mana.
    rulings:
      - number: 9
        text: What you don't spend carries over, up to 999 of each.
      - number: 10
        text: >-
          A cost in a category takes that category. A vanilla cost takes vanilla, and then whichever
          category you have most of. A turn's cards are paid for together.
      - number: 11
        text: >-
          As a turn starts, your generators run first, and then your other pieces, the oldest first.
  placing:
    title: Placing
    text: >-
      In the second phase you place the pieces that you can pay for. A powerup is placed on the
      square of a piece, and becomes part of it.
    placements: 3
    powerups: 3
    rulings:
      - number: 12
        text: >-
          You place each card on an empty square of your home rows. A new piece can attack and move
          at once.
      - number: 13
        text: >-
          A powerup goes on any piece of yours, anywhere, and adds its figures and its triggers.
          Those on one piece must all be different.
      - number: 14
        text: A spell must be aimed in the turn in which it is placed, and is gone after the battle.
  attacking:
    title: Attacking
    text: >-
      You give each attacker a target, artifacts and spells too, and put the attacks in order. The
      defender then assigns blockers. After that, nobody has a say in the battle.
    rulings:
      - number: 15
        text: >-
          A piece attacks once a turn, at the opponent or at one of their pieces, within its attack
          range. Nothing in between is in the way, and nothing strikes back but a trigger.
      - number: 16
        text: >-
          The attacks are fought one by one. One lapses if its attacker or its target has died
          before it begins.
      - number: 17
        text: >-
          Damage adds up within a turn. A piece dies when it reaches its defense, and otherwise
          heals as the turn ends.
      - number: 18
        text: >-
          A reflected attack does the mirror no damage, and is an attack of the same power on the
          attacker. It does not hurt the player who cast a spell.
  blocking:
    title: Blocking
    text: The defender assigns blockers to attackers, and can't program any trigger.
    rulings:
      - number: 19
        text: >-
          A blocker must have the attack's target within its defense range, and takes the attack in
          its place. A piece with no defense range never blocks.
      - number: 20
        text: >-
          A piece blocks one attack a turn, and an attack has one blocker. If the blocker has died
          by then, the attack goes through.
      - number: 21
        text: >-
          As you end a turn you may leave standing blockers, and are then not asked until you say
          "ask" or they have all died. In your order, each takes the first attack that it can and
          that has no blocker. With "all", every piece blocks attacks on you yourself, the oldest
          first. With "none", nothing does.
  moving:
    title: Moving
    text: In the fourth phase, after the battle, pieces move.
    rulings:
      - number: 22
        text: >-
          Each may move once, as far as its speed, to any square that is empty by then. Nothing in
          between is in the way.
  boxes:
    title: Boxes
    text: >-
      A piece can be placed in a box, which withstands all normal attacks. Only an anti-box spell
      hurts it.
    energy: 1
    rulings:
      - number: 23
        text: A box is paid for on top of its piece. Spells and powerups take none.
      - number: 24
        text: >-
          A boxed piece does not attack, block or move. Its triggers sleep, and no other trigger
          touches it. An anti-box spell damages the piece inside, and is a normal spell against
          others.
      - number: 25
        text: You open your boxes in the fifth phase, after pieces have moved.
  triggers:
    title: Triggers
    text: >-
      Pieces have triggers. Those of a new piece may be programmed as it is placed, the attacker may
      program in the attack phase, and in the fifth phase you may program any of yours. The defender
      never may. In the fifth phase you may also press buttons, which often switch a piece's mode.
    rulings:
      - number: 26
        text: >-
          Before the battle, you may program the cards that you have just placed and the pieces that
          are attacking, and no others.
      - number: 27
        text: >-
          A trigger's event, condition and effects are printed on its card. You can narrow its
          condition, choose its target, set the piece's mode and order its triggers. So programming
          never creates a power.
      - number: 28
        text: >-
          A trigger with a target tries the nearest piece first, unless you choose the weakest, the
          strongest or one piece. It takes the first for which its conditions hold.
      - number: 29
        text: >-
          In the fifth phase boxes open, then pieces are programmed, and then buttons are pressed,
          each once a turn. A piece starts in the first of its modes.
      - number: 30
        text: >-
          In an attack the attacker's triggers fire, then those of the piece that is struck, and
          then the damage is done. When a piece dies its own triggers fire at once, and then its
          slayer's.
      - number: 31
        text: >-
          A chain stops after 8 triggers in a row or 10,000 steps, and a phase fires no trigger
          after 50,000. An attack fades when it has been reflected 8 times.
  the-tournament:
    title: The tournament
    text: >-
      You choose a deck of level 1 cards, and start with a rating of 0. Your level is your rating
      divided by the sublevels in a level, rounded down, and your sublevel is the remainder. You may
      duel anyone of your level, and are paired with the same sublevel where that can be. A win
      gains a sublevel and a card. A loss or a draw costs nothing. You can't play or win a card that
      is over your level.
    deck-size: 40
    copies: 4
    sublevels: 10
    duels: 3
    rulings:
      - number: 32
        departs: yes
        text: A card may be one level above its player, or a beginner could play none.
      - number: 33
        text: >-
          The limit on copies does not apply to generators. A deck is checked when you choose it,
          upload it or bring it from another ledger, so a later Change leaves it playable.
      - number: 34
        text: >-
          Each Nday pairs those in the queue who share a level, the nearest sublevels first, and
          then the longest waiting. Two of a level may also challenge each other, but not on an Nday
          on which one has resigned to the other.
      - number: 35
        departs: yes
        text: >-
          If nobody else of your level is queueing or duelling, you may meet the nearest level. So
          someone who has stopped playing strands nobody.
      - number: 36
        text: >-
          Your duels must be against different players. A duel keeps the decks, the pieces and the
          numbers of these rules as they were when it began.
      - number: 37
        text: >-
          A die picks the won card among those that your new level allows, and of which you own
          fewer than the most copies. That goes for generators too, since one more would be a poor
          prize. The card is a spare until you swap it into your deck.
  decks-and-migration:
    title: Decks and migration
    text: >-
      To set triggers before a duel, you download your deck, edit it, sign it and upload it. You can
      take your deck and rating to another server that trusts this one, which signs them.
    rulings:
      - number: 38
        departs: yes
        text: >-
          The original's piece sets are programs under the GPL, since they link with its libraries.
          These are data in the rulebook, and link with nothing.
      - number: 39
        departs: yes
        text: A ledger is the server, and its SSH signatures stand in for GPG's.
      - number: 40
        text: >-
          The Shelley signs a certificate for one named ledger. That one takes it once, from a
          player who is not in its tournament, and only if its own Shelley trusts the key. Your
          place here stays.
