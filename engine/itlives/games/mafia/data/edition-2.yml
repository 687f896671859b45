# The rulebook of Mafia, Dimitry Davidoff's party game.
# Each article is written as a Change would add it (ledger/manual/vocabulary.md).
# The words of each "tell" and "note" are part of what the Scribe announces. Never reword one,
# because that would make stored games void.

attribute:
  seats: {title: Places in the village, of: game, max: 20}
  fee: {title: Fee, of: game}
  pot: {title: Pot, of: game}
  detectives: {title: Detectives, of: game}
  doctors: {title: Doctors, of: game}
  days: {title: Day number, of: game}
  role:
    title: Role
    is: word
    among: [villager, mafia, detective, doctor]
    default: nothing
    seen-by: owner
  fate: {title: Fate, is: word, among: [alive, lynched, killed, removed]}
  accusing: {title: Accusing, is: player}
  accusers: {title: Accusers, one: Accuser}
  silence: {title: Silent phases, one: Silent phase, hidden: yes}
  living: {title: Living, of: game, equals: count(member in players where member.fate == alive)}
  gangsters:
    title: Living Mafia
    of: game
    equals: count(member in players where member.fate == alive and member.role == mafia)
    seen-by: nobody
    hidden: yes
  named: {title: Times named by the Mafia tonight, seen-by: nobody, hidden: yes}
  attacked: {title: Attacks tonight, seen-by: nobody, hidden: yes}
  protected: {title: Protections tonight, seen-by: nobody, hidden: yes}
  patient: {title: Patient tonight, is: player, seen-by: nobody, hidden: yes}
  previous: {title: Protected last night, is: player, seen-by: owner}
  buried: {title: Role announced, max: 1, hidden: yes}

move:
  open-game:
    title: Open a Village
    text: Begin a game of Mafia, for players to enter.
    by: shelley
    told: opened a village for up to {size} players
    keys:
      players: {is: number, as: size, min: 5, max: 20, default: 20, text: the most players that it takes}
      fee: {is: number, as: price, default: 0, text: the shillings that each player pays}
      detective: {is: choice, as: sleuth, among: ["yes", "no"], default: "no", text: whether it has a Detective}
      doctor: {is: choice, as: medic, among: ["yes", "no"], default: "no", text: whether it has a Doctor}
      ndays: {is: number, as: wait, min: 1, max: 21, default: 3, text: the Ndays that players have to enter}
    requires:
      - that: not running
        code: game-running
        otherwise: Game {contest} is still running. Wait for its end, or send "abandon-game".
    effects:
      - set: {seats: size, fee: price}
      - set:
          detectives: if(sleuth == "yes", 1, 0)
          doctors: if(medic == "yes", 1, 0)
      - {begin: gathering, ndays: wait}
  start-game:
    title: Start the Village
    text: Deal the roles now, without waiting for more players.
    by: shelley
    told: closed the village's gates
    requires:
      - that: phase == gathering
        code: wrong-phase
        otherwise: No village is taking players. Open one first.
      - that: count(players) >= 5
        code: too-few-players
        otherwise: A village needs 5 players, and has {living}. Wait for more.
    effects:
      - close: gathering
  abandon-game:
    title: Abandon the Village
    text: End the game with no winner. The fees are returned once the Scribe has revealed the secret.
    by: shelley
    told: abandoned game {contest} of Mafia, saying "{reason}"
    keys:
      reason: {is: text, max: 500, text: "why, for everyone to read"}
    requires:
      - that: running
        code: wrong-phase
        otherwise: No game of Mafia is running. Open a village first.
      - that: player not in players or phase == gathering
        code: not-permitted
        otherwise: You are playing, and could be saving yourself from a loss. Play to the end.
    effects:
      - end: abandoned
  enter-game:
    title: Enter the Village
    text: Pay the fee, and get a secret role when the game starts.
    joins: yes
    told: entered the village
    cost: {shillings: fee}
    effects:
      - gain: {pot: fee}
  accuse:
    title: Accuse
    text: Call for a player to be lynched. This replaces any accusation that you have made today.
    told: accused {target}
    keys:
      target: {is: player, text: the player whom you accuse}
    requires:
      - that: target.fate == alive
        code: not-alive
        otherwise: "{target} is dead. Name a living player."
    effects:
      - lose: {accusing.accusers: 1}
      - gain: {target.accusers: 1}
      - set: {accusing: target, silence: 0}
  withdraw-accusation:
    title: Withdraw an Accusation
    text: Accuse nobody.
    told: withdrew their accusation
    requires:
      - that: accusing != nobody
        code: no-accusation
        otherwise: You accuse nobody. Send "accuse" or "remark".
    effects:
      - lose: {accusing.accusers: 1}
      - set: {accusing: nobody, silence: 0}
  remark:
    title: Make a Remark
    text: Say something to the whole village.
    told: said "{message}"
    keys:
      message: {is: text, max: 500, text: what you say}
    effects:
      - set: {silence: 0}
  suspect:
    title: Suspect
    text: Name the player whom you suspect. Everyone reads it when the game is over.
    told: suspected {target}
    keys:
      target: {is: player, text: the player whom you suspect}
    requires:
      - that: target.fate == alive
        code: not-alive
        otherwise: "{target} is dead. Name a living player."
  kill:
    title: Name a Victim
    text: As one of the Mafia, name tonight's victim, and send the others a message.
    told: named {target} as the Mafia's victim
    keys:
      target: {is: player, text: the player whom the Mafia should kill}
      message: {is: text, max: 200, optional: yes, text: words for the rest of the Mafia}
    requires:
      - that: role == mafia
        code: wrong-role
        otherwise: Only the Mafia may send this order. Send another.
      - that: target.fate == alive
        code: not-alive
        otherwise: "{target} is dead. Name a living player."
      # All the Mafia's messages share 1,250 bytes of one note. Each line also has its writer's
      # login twice, and 50 bytes around it.
      - that: (bytes(message) + 2 * bytes(player) + 50) * floor(count(players) / 4) <= 1250
        code: too-long
        otherwise: The Mafia's messages share one note, and yours is too long for its share. Shorten it.
    effects:
      - gain: {target.named: 1}
      - if: message != nothing
        then:
          - {tell: 'wrote to the Mafia, "{message}"', secret: yes}
          - each: other
            in: players
            where: other.role == mafia and other.fate == alive
            do:
              - {note: '{player} writes, "{message}"', to: other, facts: {writer: player}}
  investigate:
    title: Investigate
    text: As the Detective, learn one player's side.
    told: investigated {target}
    keys:
      target: {is: player, text: the player whose side you learn}
    requires:
      - that: role == detective
        code: wrong-role
        otherwise: Only the Detective may send this order. Send another.
      - that: target.fate == alive
        code: not-alive
        otherwise: "{target} is dead. Name a living player."
    effects:
      - if: target.role == mafia
        then:
          - {note: "{target} is Mafia.", facts: {exposed: target}}
        else:
          - {note: "{target} is not Mafia.", facts: {cleared: target}}
  protect:
    title: Protect
    text: As the Doctor, keep one player alive tonight. It may be you.
    told: protected {target}
    keys:
      target: {is: player, self: yes, text: the player whom you protect}
    requires:
      - that: role == doctor
        code: wrong-role
        otherwise: Only the Doctor may send this order. Send another.
      - that: target.fate == alive
        code: not-alive
        otherwise: "{target} is dead. Name a living player."
      - that: target != previous
        code: same-patient
        otherwise: You protected {target} last night. Name another player.
    effects:
      - gain: {target.protected: 1}
      - set: {patient: target}

rule:
  game:
    title: Mafia
    text: >-
      A quarter of the village is secretly Mafia. Each day the village lynches a suspect, and each
      night the Mafia kills. Dimitry Davidoff invented this game, and Daniel Lepage suggested it
      for B Nomic.
    players: 20
    quiet: yes
    rulings:
      - number: 1
        text: >-
          A village has 5 to 20 players. The game starts when it is full, when its time for entering
          is up, or when the Shelley says so. With fewer than 5, the fees are returned.
      - number: 2
        text: >-
          A quarter of the players, rounded down, are Mafia, and know each other. The Shelley may
          add a Detective and a Doctor, who are on the village's side.
      - number: 3
        text: >-
          Every living player sends a sealed order each night, so that sending one gives nothing
          away. Any role may send a suspicion in place of its own order.
      - number: 4
        text: >-
          The Mafia's most named target is attacked, and the Scribe's secret dice settle a tie.
          If they name nobody, nobody is.
      - number: 5
        text: >-
          The winning side, dead or alive, shares the fees. What can't be shared equally goes to
          the treasury.
  introductions:
    title: Players learn their roles
    text: Each player learns their role, and the Mafia learn who the others are.
    on: announcement
    while: days == 0 and role != nothing
    effects:
      - note: Your role is {role}.
      - each: other
        in: rivals
        where: role == mafia and other.role == mafia
        do:
          - {note: "{other} is Mafia too.", facts: {ally: other}}
  speaking-at-night:
    title: An order breaks a silence
    text: Any seal counts, because only the Scribe can tell what is in it.
    on: seal
    effects:
      - set: {silence: 0}
  silence:
    title: The silent are removed
    text: A player who makes no Move for two days and two nights running is removed, as if dead.
    on: announcement
    while: fate == alive and silence >= 4
    effects:
      - set: {fate: removed}
  burial:
    title: The dead are known
    text: A dead player's role is announced, and they do nothing more.
    on: announcement
    while: fate != alive and buried == 0
    effects:
      - set: {buried: 1}
      - show: role
      - if: fate == lynched
        then:
          - {tell: "was lynched ({role})", event: lynched, facts: {role: role}}
      - if: fate == killed
        then:
          - {tell: "died in the night ({role})", event: killed, facts: {role: role}}
      - if: fate == removed
        then:
          - {tell: "lost their place through silence ({role})", event: removed, facts: {role: role}}

phase:
  gathering:
    title: Gathering
    text: Players enter. Then the Scribe deals the roles.
    moves: enter-game
    ndays: 3
    until: count(players) >= seats
    closing:
      - if: count(players) < 5
        then:
          - end: lapsed
        else:
          - {each: member, in: players, do: {set: {member.role: villager}}}
      - each: member
        in: players
        do:
          - if: gangsters < count(players) / 4
            then:
              - {pick: chosen, in: players, where: chosen.role == villager, do: {set: {chosen.role: mafia}}}
      - if: detectives > 0
        then:
          - {pick: chosen, in: players, where: chosen.role == villager, do: {set: {chosen.role: detective}}}
      - if: doctors > 0
        then:
          - {pick: chosen, in: players, where: chosen.role == villager, do: {set: {chosen.role: doctor}}}
    then: day
  day:
    title: Day
    text: >-
      A majority of the living lynches at once. At the deadline, the most accused is lynched, and
      on a tie nobody is.
    moves: [accuse, withdraw-accusation, remark]
    who: fate == alive
    otherwise: You are dead, and the dead do nothing more. Wait for the next village.
    ndays: 2
    until: highest(accusers) * 2 > living
    opening:
      - gain: {days: 1}
      - {tell: "began, with {living} alive", subject: the day, event: day-began, facts: {day: days}}
      - {each: member, in: players, where: member.fate == alive, do: {gain: {member.silence: 1}}}
    closing:
      - let: {most: highest(accusers)}
      - if: most > 0 and count(member in players where member.accusers == most) == 1
        then:
          - {each: member, in: players, where: member.accusers == most, do: {set: {member.fate: lynched}}}
        else:
          - {tell: lynched nobody, subject: the village, event: nobody-lynched}
      - {each: member, in: players, do: {set: {member.accusing: nobody, member.accusers: 0}}}
    then: night
  night:
    title: Night
    text: Whoever is attacked and not protected dies.
    sealed: yes
    moves: [suspect, kill, investigate, protect]
    who: fate == alive
    otherwise: You are dead, and the dead do nothing more. Wait for the next village.
    ndays: 1
    whole: yes
    opening:
      - {tell: fell, subject: night, event: night-began, facts: {day: days}}
      - {each: member, in: players, where: member.fate == alive, do: {gain: {member.silence: 1}}}
    closing:
      - let: {most: highest(named), before: living}
      - pick: victim
        in: players
        where: most > 0 and victim.named == most
        do:
          - gain: {victim.attacked: 1}
          - {tell: "attacked {victim}", subject: the Mafia, secret: yes}
      - each: member
        in: players
        do:
          - if: member.attacked > 0 and member.protected == 0
            then:
              - set: {member.fate: killed}
          - if: member.attacked > 0 and member.protected > 0
            then:
              - {tell: was saved, who: member, secret: yes}
          - set: {member.previous: member.patient, member.named: 0, member.attacked: 0, member.protected: 0}
          - set: {member.patient: nobody}
      - if: living == before
        then:
          - {tell: woke to find nobody dead, subject: the village, event: nobody-killed}
    then: day

ending:
  deserted:
    title: Nobody is left
    when: days > 0 and living == 0
  village-wins:
    title: The village wins
    when: gangsters == 0
    winners: role != mafia
    effects:
      - {transfer: "mod(pot, winners)", from: pot, to: treasury}
      - gain: {shillings: pot / winners}
  mafia-wins:
    title: The Mafia wins
    when: gangsters * 2 >= living
    winners: role == mafia
    effects:
      - {transfer: "mod(pot, winners)", from: pot, to: treasury}
      - gain: {shillings: pot / winners}
  lapsed: {title: Too few players}
  abandoned: {title: Abandoned}
