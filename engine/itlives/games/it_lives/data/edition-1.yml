# The standard rulebook of It Lives!, a game by Antonio Dolcetta.
# Each article is written as a Change would add it (ledger/manual/vocabulary.md).
# Order matters: dice pick among templates and Weathers in the order written here.

attribute:
  gold: {title: Gold, default: 100}
  turns: {title: Turns, one: Turn, max: 20, default: 6}
  torches: {title: Lit Torches, one: Lit Torch, max: 10}
  heirlooms: {title: Heirlooms, one: Heirloom, default: 1}  # The original's Family Heirlooms.
  muscle: {title: Muscle, of: creature, max: 20, vital: yes}
  dreadfulness: {title: Dreadfulness, of: creature, max: 20, vital: yes}
  speed: {title: Speed, of: creature, max: 20, vital: yes}
  intelligence: {title: Intelligence, of: creature, max: 20, vital: yes}

template:
  not-so-bright head:
    text: Few thoughts were buried with it.
    type: head
    rarity: 0
    figures: {intelligence: 5}
  abnormal head:
    text: It grins, and will not say at what.
    type: head
    rarity: 5
    figures: {muscle: 2, dreadfulness: 7, intelligence: 1}
  napoleon's head:
    text: Still planning the next campaign.
    type: head
    rarity: 7
    figures: {intelligence: 20}

  puny arm:
    text: Can lift a teacup, on a good day.
    type: arm
    rarity: 0
    figures: {muscle: 5}
  right arm:
    text: Pines for its other half.
    type: arm
    rarity: 2
    figures: {muscle: 6}
    special:
      text: A left arm and a right arm work as a pair.
      while: wearing("left arm") >= 1 and wearing("right arm") >= 1
      bonus: {muscle: 2}
      pair: arms
  left arm:
    text: Would like to know what the right one is doing.
    type: arm
    rarity: 2
    figures: {muscle: 6}
    special:
      text: A left arm and a right arm work as a pair.
      while: wearing("left arm") >= 1 and wearing("right arm") >= 1
      bonus: {muscle: 2}
      pair: arms
  strong arm:
    text: The blacksmith has no further use for it.
    type: arm
    rarity: 5
    figures: {muscle: 9}
  assassin's arm:
    text: Finds the gap between two ribs by itself.
    type: arm
    rarity: 5
    figures: {muscle: 5, intelligence: 5}
  hairy gorilla arm:
    text: Nobody asks how it came to be in a churchyard.
    type: arm
    rarity: 8
    figures: {muscle: 11, dreadfulness: 9}

  pitiful torso:
    text: Mostly ribs.
    type: torso
    rarity: 0
    figures: {muscle: 1, dreadfulness: 5, speed: 1}
  lean torso:
    text: A runner's, though not quite fast enough.
    type: torso
    rarity: 2
    figures: {muscle: 2, dreadfulness: 2, speed: 4}
  rotting torso:
    text: The village smells it coming.
    type: torso
    rarity: 4
    figures: {dreadfulness: 10}
  metal torso:
    text: Riveted, hollow and fond of lightning.
    type: torso
    rarity: 5
    figures: {muscle: 2, dreadfulness: 4}
    special:
      text: It draws power from a storm.
      while: weather == stormy
      bonus: {muscle: 3, dreadfulness: 3, speed: 3, intelligence: 3}
  Hannibal Lecter's torso:
    text: Has not finished digesting its last guest.
    type: torso
    rarity: 7
    figures: {dreadfulness: 7, intelligence: 7}
    special:
      text: There is something inside it.
      on: discard
      effects:
        - find-part: player

  wooden leg:
    text: The rest of the table was not for sale.
    type: leg
    rarity: 0
    figures: {dreadfulness: 1, speed: 4}
  right leg:
    text: Alone, it walks in circles.
    type: leg
    rarity: 2
    figures: {speed: 6}
    special:
      text: A left leg and a right leg work as a pair.
      while: wearing("left leg") >= 1 and wearing("right leg") >= 1
      bonus: {speed: 2}
      pair: legs
  left leg:
    text: Alone, it walks in circles the other way.
    type: leg
    rarity: 2
    figures: {speed: 6}
    special:
      text: A left leg and a right leg work as a pair.
      while: wearing("left leg") >= 1 and wearing("right leg") >= 1
      bonus: {speed: 2}
      pair: legs
  wheel:
    text: Off the undertaker's cart.
    type: leg
    rarity: 4
    figures: {speed: 10}
    special:
      text: Two wheels go faster than the Creature can think.
      while: wearing("wheel") >= 2
      bonus: {speed: 4, intelligence: -4}
      pair: wheels
  slimy tentacles:
    text: They leave a trail on the stairs.
    type: leg
    rarity: 9
    figures: {muscle: 7, dreadfulness: 7, speed: 7}

weather:
  sunny:
    text: A poor day for science.
  rainy:
    text: The lanes turn to mud.
    bonus: {speed: -2}
  stormy:
    text: Lightning quickens every Creature.
    bonus: {muscle: 2, dreadfulness: 2, speed: 2, intelligence: 2}

move:
  join:
    title: Join
    text: Become a player, with a Lab and a new Creature.
    quiet: yes
    anytime: yes
    under: joining
    effects:
      - pay: {points: 1}

  loot:
    title: Loot the Graveyard
    text: Dig up a spare part. The village will light a torch over it.
    told: looted the graveyard
    under: gaining-bodyparts
    cost: {turns: 1}
    effects:
      - find-part: player
      - gain: {torches: 1}

  tinker:
    title: Tinker
    text: Stitch a spare part on, in place of one that the Creature has.
    quiet: yes
    keys:
      remove:
        is: part
        text: a part of your Creature
        from: creature
        prefer: remove.broken
      attach:
        is: part
        text: a spare part of yours
        from: spares
        where:
          - that: not attach.listed
            text: The part to attach is not on sale.
            code: part-on-sale
            otherwise: Your {attach} is on sale. Send "cancel" to take it off the Market first.
    cost: {turns: 1}
    requires:
      - that: remove.type == attach.type
        text: The two parts are of one Type.
        code: wrong-type
        otherwise: >-
          Your {attach} is of Type {attach.type}, and your {remove} is of Type {remove.type}.
          Choose two parts of one Type.
    effects:
      - replace: remove
        with: attach
      - gain: {torches: 1}

  intimidate:
    title: Intimidate Villagers
    text: Walk the Creature through the village, so that torches go out.
    told: intimidated the villagers
    cost: {turns: 1}
    requires:
      - that: not incapacitated
        text: The player's Creature is not Incapacitated.
        code: incapacitated
        otherwise: Your Creature has a figure of 0, so it scares nobody. Tinker to raise it.
    effects:
      - lose: {torches: dreadfulness}

  foment:
    title: Foment Rebellion
    text: Turn the mob on a rival. It may turn on you instead.
    told: fomented rebellion against {target}
    keys:
      target: player
    cost: {turns: 1}
    requires:
      - that: not incapacitated
        text: The player's Creature is not Incapacitated.
        code: incapacitated
        otherwise: Your Creature has a figure of 0, so it stirs up nobody. Tinker to raise it.
    effects:
      - roll: intelligence
        passed:
          - set: {target.torches: "min(9, target.torches + intelligence / 4)"}
        failed:
          - gain: {torches: 2}

  attack:
    title: Attack
    text: Set the Creature on a rival's, to break its parts or to sack their Lab.
    told: attacked {target}
    under: attacks
    keys:
      target: player
    cost: {turns: 1}
    requires:
      - that: not incapacitated
        text: The player's Creature is not Incapacitated.
        code: incapacitated
        otherwise: Your Creature has a figure of 0, so it can't attack. Tinker to raise it.
    effects:
      - attack: target

  wire:
    title: Wire Money Abroad
    text: Turn Gold into points, which outlast the Round.
    told: wired money abroad
    cost: {gold: 200}
    effects:
      - gain: {points: 2}

  sell:
    title: Sell on the Market
    text: Offer a spare part at a price of your choosing.
    quiet: yes
    under: market
    keys:
      part:
        is: part
        text: a spare part of yours
        from: spares
        where:
          - that: not part.listed
            text: The part is not yet on sale.
            code: part-on-sale
            otherwise: Your {part} is on sale already. To change its price, send "cancel" first.
      price: {is: number, text: the Gold that you ask}
    effects:
      - list: part
        at: price

  buy:
    title: Buy on the Market
    text: Buy another player's spare part.
    told: bought {part.owner}'s {part}
    under: market
    keys:
      part:
        is: part
        text: a part on the Market
        from: market
        where:
          - that: part.owner != player
            text: The listing is another player's.
            code: own-listing
            otherwise: The {part} on the Market is your own. Send "cancel" to take it back.
          - that: part.owner == seller
            text: If a seller is named, the listing is theirs.
            code: wrong-seller
            otherwise: The {part} is listed by {part.owner}, not {seller}. Leave out "seller".
        lowest: part.price
      price: {is: number, text: the most Gold that you will pay}
      seller: {is: player, text: the login of the player to buy from, optional: yes}
    cost: {gold: part.price}
    requires:
      - that: part.price <= price
        text: The listed price is no more than the player offers.
        code: price-too-high
        otherwise: The {part} costs {part.price} Gold, and you offer {price}. Raise "price".
    effects:
      - gain: {part.owner.gold: part.price}
      - give: part
        to: player
        sold: yes

  cancel:
    title: Cancel a Sale
    text: Take a part of yours off the Market.
    quiet: yes
    under: market
    keys:
      part:
        is: part
        text: a part that you have on sale
        from: spares
        where:
          - that: part.listed
            text: The part is on sale.
            code: not-on-sale
            otherwise: Your {part} is not on sale. Name a part that you have listed.
    cost: {gold: part.price * 5 / 100}
    effects:
      - unlist: part

  name-creature:
    title: Name Your Creature
    text: Give it a name for the village to whisper.
    quiet: yes
    anytime: yes
    keys:
      name: {is: name, text: your Creature's new name}
    effects:
      - rename: player
        to: name

  leave:
    title: Leave
    text: Give up the Lab, the Creature and every part.
    quiet: yes
    anytime: yes
    effects:
      - leave: player

  start-round:
    title: Start a Round
    text: The Shelley states the Winning Conditions, under "win" or "win-text".
    anytime: yes
    under: rounds

  end-round:
    title: End the Round
    text: The Shelley calls it to a close, and may name the "winners".
    anytime: yes

rule:
  joining:
    title: Joining and leaving
    text: >-
      Anyone may join, and gets a Lab and a Creature. A player may leave at any time, and may
      name their Creature.
    ignored: Nobody can join. Those who are in the game play on, and may leave.
    rulings:
      - number: 1
        departs: yes
        text: >-
          Joining, leaving and naming a Creature are open between Rounds. A player's other Moves
          need a running Round, and two Rounds never overlap.
      - number: 2
        departs: yes
        text: >-
          Someone without points joins for nothing, and the Shelley may join too. To leave is to
          lose everything, and to come back is to start afresh. Nobody joins twice in one Nday,
          unless a Round has ended in between: a stream of fresh Creatures could otherwise batter
          a newcomer to death in a single file.

  rounds:
    title: Rounds
    text: >-
      The Shelley starts each Round and states its Winning Conditions. It ends when a player
      meets one of them, or when the Shelley ends it.
    ignored: No Round starts, and no Winning Condition is tested. The Shelley can still end a Round.
    rulings:
      - number: 3
        text: >-
          After each played Move, whoever sent it, players who have lost go first. Then every
          player who meets a Winning Condition wins.
      - number: 4
        departs: yes
        text: >-
          However a Round ends, all players leave, the Market is cleared, the Weather turns sunny
          and the last winners give up their title. The new winners are rewarded after that.

  winning:
    title: Winning
    text: Each winner of a Round holds a title until the next Round ends.
    ignored: A Round can still be won, but its winners get neither the title nor this reward.
    winners-title: Mad Doctor
    on: win
    effects:
      - gain: {points: 15}

  losing:
    title: Labs and losing
    text: >-
      A player whose Lab is destroyed loses, and their Creature, parts and listings go with it.
      They may join again.
    ignored: >-
      No Lab is destroyed, so nobody loses. An Attack on a Dead Creature still takes its spoils.

  moves:
    title: Making a Move
    text: >-
      A player who meets a Move's requirements pays its cost, and its effects then happen from
      first to last. Arithmetic is exact, and its result is rounded down.
    ignored: Every Move that needs a Round is refused.
    rulings:
      - number: 6
        text: >-
          No Attribute passes the end of its range; it stops there. Costs are different: a player
          who can't pay all of one can't make the Move.
      - number: 8
        text: The target of a Move is someone else who is in the game.
      - number: 14
        text: >-
          A part is named by its id or by its template. Where several share the name, a Tinkering
          removes the first Broken one in body order, or failing that the first. A spare to attach,
          sell or withdraw is the one with the lowest id that will do.

  turns:
    title: Turns
    text: Turns are a player's time. Most Moves spend one, and each Nday brings more.
    ignored: An Nday brings no Turn. Moves still cost them.
    on: new-day
    effects:
      - gain: {turns: 1}

  lit-torches:
    title: Lit Torches
    text: Lit Torches measure the anger of the village. When there are enough, the mob marches.
    ignored: Torches are still lit, but destroy no Lab.
    on: [change of torches, change of rules]
    effects:
      - if: torches >= 10
        then:
          - destroy-lab: player
    rulings:
      - number: 7
        text: Nothing stops a player from lighting their own last torch. The Move plays, and they lose.

  rolls:
    title: Rolls
    text: To make a Roll on a number, cast the die. It passes at that number or below.
    ignored: Every Roll fails, and no die is cast for it.
    die: 20
    rulings:
      - number: 9
        text: >-
          Any higher die fails; the original repeats its test for passing there by mistake. The
          die is cast even when the result is certain.

  creatures:
    title: Creatures
    text: >-
      A Creature's figures are the sums of its parts'. With any vital figure at 0 it is
      Incapacitated, and with all of them at 0 it is Dead. A part in a Creature can't be sold or
      attached.
    ignored: No Creature is Incapacitated or Dead, whatever its figures.
    body: [not-so-bright head, puny arm, puny arm, pitiful torso, wooden leg, wooden leg]
    rulings:
      - number: 10
        text: >-
          Add the unbroken parts, the specials and the Weather, and only then hold the sum to its
          range. Dead and Incapacitated describe the figures of the moment, so a storm revives a
          Dead Creature and rain may stop a slow one.
      - number: 18
        text: >-
          Fomenting Rebellion is closed to an Incapacitated Creature, as that Move says, although
          the original's rule on Creatures leaves it out.

  bodyparts:
    title: Bodyparts
    text: >-
      Every Bodypart is made from a template, which gives its Type, Rarity, figures and special.
    ignored: Every special sleeps. Parts keep their Type and their figures.
    types: [head, arm, torso, leg]
    rulings:
      - number: 12
        text: >-
          A part is discarded when a Tinkering replaces it. Hannibal Lecter's torso then yields
          its part even if Broken, lights no torch of its own, and does so before the Tinkering's
          torch is lit.
      - number: 13
        text: >-
          Parts take the ids p1, p2 and so on as they are made, and no id is used twice. Body
          order is head, arm, arm, torso, leg, leg, and a replacement keeps the place it fills.
      - number: 25
        text: >-
          When a Change alters a template, every part made from it alters too. Nobody finds a
          retired template any more, but its parts stay as they are.

  broken-bodyparts:
    title: Broken Bodyparts
    text: A Broken part's figures are all 0.
    ignored: Parts still break, but a Broken one counts as if it were whole.
    rulings:
      - number: 11
        departs: yes
        text: >-
          A pair earns its bonus once, not once for each half. A Broken part grants no standing
          bonus and is no half of a pair, but it still has its Type and can be replaced.

  gaining-bodyparts:
    title: Gaining a random Bodypart
    text: A Rarity Number is drawn, and then one of the templates whose Rarity is below it.
    ignored: Nobody gains a random Bodypart, and Looting is refused.
    rarest: 10
    rulings:
      - number: 15
        text: >-
          That is two dice. The first skips any Rarity Number with no template below it, and
          counts upward. The second counts through the templates in this rulebook's order. A
          template that states no Rarity has Rarity 0.

  market:
    title: The Market
    text: The Market shows the spare parts that are on sale, each with its price in Gold.
    ignored: Nothing is listed, and selling, buying and cancelling are refused. Listings wait.
    rulings:
      - number: 19
        text: A price is any whole number, 0 included. A part must be a spare, and is listed once.
      - number: 20
        departs: yes
        text: >-
          A buyer states the most they will pay, and gets the cheapest listing that matches, the
          older of two at one price, for its listed price. So a price can't be raised behind a
          buyer's back. Nobody buys their own listing, which would be a free way to cancel it.
      - number: 21
        text: The fee for cancelling is paid in Gold, and is rounded down.

  attacks:
    title: Attacks
    text: >-
      If the defender's Creature is Dead, the attacker takes the spoils, and the defender's Lab
      is destroyed. Otherwise the two Creatures enter Combat.
    ignored: No Creature Attacks, and the Move of that name is refused.
    spoils: [heirlooms, gold]

  combat:
    title: Combat
    text: >-
      The Creature that wins initiative delivers a Blow. The other, unless it is Dead, then
      delivers one back.
    ignored: An Attack on a Creature that is not Dead does nothing.
    rulings:
      - number: 17
        text: >-
          The Blow in return is worked out from the figures that the first one left. Being
          Incapacitated does not prevent it.

  initiative:
    title: Initiative
    text: The higher score wins initiative. If every score is tied, a die decides.
    ignored: The attacker strikes first.
    scores: [speed, intelligence]

  blows:
    title: Blows
    text: >-
      The striking Creature makes a Roll to aim. A part of the other Creature is then picked at
      random: an unbroken one, if the Roll passed. If a Roll to strike passes, that part is Broken.
    ignored: No Blow is delivered, so a fight breaks nothing.
    aim: intelligence
    strike: (muscle + speed + dreadfulness) / 2
    rulings:
      - number: 16
        text: >-
          A die of 2 for initiative comes first, if one is needed, and 1 favours the attacker.
          Each Blow then casts three: to aim, for the part, and to strike. Parts are counted in
          body order, and a good aim at a Creature with no unbroken part picks among all of them.

  weather:
    title: The Weather
    text: The Weather is drawn at random each Nday, and acts on every Creature.
    ignored: The Weather is still drawn, but has no effect, and no formula sees it.
    rulings:
      - number: 5
        text: >-
          Players gain their Turn before the Weather is drawn, and both happen between Rounds as
          well. The die counts through the Weathers in this rulebook's order. A game begins sunny.

  slab:
    title: The Slab
    text: >-
      A Change to these rules is first written on the Slab. The Shelley may apply it or delete it.
      She may also mark a rule, Move, template or Weather as Needing Implementation, and unmark it.
    rulings:
      - number: 22
        text: >-
          Anyone may propose a Change, with a title, a text and any edits that carry it out. It
          takes the next id (c1, c2 and so on), alters nothing by itself, and stays on the Slab
          from Round to Round.
      - number: 23
        text: >-
          A Change or a mark acts from its own Move on, never on earlier ones. A Change with no
          edits joins the rulebook as prose, marked.
      - number: 24
        departs: yes
        text: >-
          What is marked can be read, and is ignored in the way that this rulebook gives for it.
          This rule can't be marked, so the Shelley can always lift a mark.
