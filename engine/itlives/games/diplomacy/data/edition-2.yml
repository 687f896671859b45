# The rulebook of Diplomacy, Allan B. Calhamer's game.
# Each article is written as a Change would add it (ledger/manual/games/diplomacy.md).

attribute:
  goal: {title: Centres to win, of: game, equals: floor(supply / 2) + 1}
  unattended: {title: Years with only caretakers, of: game, hidden: yes}
  since: {title: Playing since, hidden: yes}
  missed: {title: Movement phases missed, one: Movement phase missed, hidden: yes}
  agrees: {title: Offers a draw, max: 1, hidden: yes}

move:
  enter:
    title: Enter the Game
    text: Take a seat in the next game, and say which powers you would like. Send it again to change that.
    joins: yes
    told: entered the next game of Diplomacy
    keys:
      powers: {is: text, max: 200, optional: yes, text: "the powers that you would like, best first"}
    requires:
      - that: not running or phase == gathering
        code: wrong-phase
        otherwise: Game {contest} has begun. Send "take-over" for a power that a caretaker plays, or wait for the next.
    effects:
      - rank: powers
      - if: count(players) >= seats
        then:
          - close: gathering
  orders:
    title: Give Orders
    text: Order your units for this phase, under seal. Your last orders stand.
    quiet: yes
    keys:
      orders: {is: text, optional: yes, text: 'your orders, such as "A par - bur, F bre - mao"'}
    effects:
      - order: orders
  letter:
    title: Send a Letter
    text: Write to another power, under seal. Everyone sees who wrote to whom, but never the text.
  new-key:
    title: New Key for Letters
    text: Get a key for letters if you have none, or replace a lost one. It opens only later letters.
  offer-draw:
    title: Offer a Draw
    text: Agree to end the game, until the end of this year. It ends once every survivor agrees.
    told: offered a draw
    requires:
      - that: centres > 0
        code: not-alive
        otherwise: Only a power with a centre has a say in a draw. Wait until you have one.
      - that: agrees == 0
        code: too-soon
        otherwise: You have offered a draw already. Wait for the others.
    effects:
      - set: {agrees: 1}
  withdraw-draw:
    title: Withdraw a Draw
    text: Take back your offer of a draw.
    told: withdrew their offer of a draw
    requires:
      - that: agrees == 1
        code: no-such-offer
        otherwise: You have not offered a draw this year. Send "offer-draw" if you want one.
    effects:
      - set: {agrees: 0}
  leave:
    title: Leave the Game
    text: Give up your seat. Once the game has begun, a caretaker plays your power.
    told: left game {contest} of Diplomacy
    effects:
      - hand-over: player
  take-over:
    title: Take Over a Power
    text: Play a power that a caretaker has now. It must be your first in this game, or your old one.
    by: anyone
    quiet: yes
    keys:
      power: {is: name, as: wanted, text: the power that you want}
    effects:
      - take-over: wanted
      - set: {since: year, missed: 0, agrees: 0}
  start:
    title: Start the Game
    text: Deal the powers now, without waiting for more players.
    by: shelley
    told: stopped waiting for players
    requires:
      - that: phase == gathering
        code: wrong-phase
        otherwise: No game is taking players. The first "enter" opens one.
      - that: count(players) >= 2
        code: too-few-players
        otherwise: A game needs 2 players. Wait for another.
    effects:
      - close: gathering
  call-off:
    title: Call Off the Game
    text: End the game with no result.
    by: shelley
    told: stepped in, saying "{reason}"
    keys:
      reason: {is: text, max: 500, text: "why, for everyone to read"}
    requires:
      - that: running
        code: wrong-phase
        otherwise: No game of Diplomacy is running. The first "enter" opens one.
      - that: player not in players
        code: not-permitted
        otherwise: You are playing, and could be saving yourself from a loss. Play it out.
    effects:
      - end: called-off

rule:
  game:
    title: Diplomacy
    text: >-
      Seven powers fight over 34 supply centres, and the first to own more than half of them wins.
      All orders are given in secret and carried out together, and no die decides a battle.
      Allan B. Calhamer invented this game, and Wonko suggested it for B Nomic.
    players: 7
    quiet: yes
    rulings:
      - number: 1
        text: >-
          The 2023 rules apply. Where they are unclear, the preferences in version 3.0 of Lucas B.
          Kruijswijk's Diplomacy Adjudicator Test Cases decide.
      - number: 2
        text: >-
          A game needs two players, and bots called caretakers play the other powers. Each player
          asks for their best choice that is still free, and a die settles each clash.
      - number: 3
        text: The Scribe can read sealed orders early, and so never plays.
  movement:
    title: Movement
    text: >-
      Each unit holds, moves, supports or convoys, and one with no order holds. A unit has a
      strength of one, plus one for each support that is not cut. A move needs more strength than
      the unit that defends the province, and than any other move into it. An attack by another
      power cuts a support, unless it comes from the province that the support is aimed at and
      fails. No power dislodges its own unit, or helps to. Fleets at sea can convoy an army between
      two coasts, until they are dislodged.
  retreats:
    title: Retreats
    text: >-
      A dislodged unit may retreat to an empty neighbour, but not to where a standoff took place, or
      where its attacker came from without a convoy. It is disbanded if it has no such order, or if
      another unit retreats to the same province.
  builds:
    title: Builds
    text: >-
      After Fall, each occupied centre passes to the power that occupies it. A power with more
      centres than units may then build in its empty home centres, if it still owns them. A power
      with fewer must disband. If it names too few units, those farthest from its centres go: fleets
      before armies, and then in the alphabetical order of their provinces.
  redrawing:
    title: Changes to the map
    text: >-
      A running game gets a changed map after its next builds. A unit that can't stay where it is
      goes to a province that has its old one under "formerly": the one that keeps most of its
      neighbours. If two units meet there, the one
      that was there already stays, or else the one whose province is named first. The other goes to
      the nearest empty province that it can stand in. A new power waits for the next game.
  opening-a-game:
    title: The first player opens a game
    text: Nobody has to wait for the Shelley.
    on: join
    while: not running
    effects:
      - begin: gathering
  attendance:
    title: Orders show that a player is there
    text: A player who seals nothing in two movement phases running hands their power to a caretaker.
    on: seal
    while: phase == spring or phase == fall
    effects:
      - set: {missed: 0}

phase:
  gathering:
    title: Gathering
    text: Players enter, and rank the powers.
    ndays: 3
    closing:
      - if: count(players) < 2
        then:
          - end: lapsed
        else:
          - set-up: 1901
          - {each: member, in: players, do: {set: {member.since: year}}}
    then: spring
  spring:
    title: Spring
    sealed: yes
    moves: orders
    who: units > 0
    otherwise: You have no unit to order now. Wait for the builds.
    ndays: 3
    opening:
      - {each: member, in: players, where: member.units > 0, do: {gain: {member.missed: 1}}}
    closing:
      - {adjudicate: movement, title: Spring}
      - {each: member, in: players, where: not opened, do: {lose: {member.missed: 1}}}
      - {each: member, in: players, where: member.missed >= 2, do: {hand-over: member}}
    then: spring-retreats
  spring-retreats:
    title: Spring Retreats
    sealed: yes
    moves: orders
    who: retreats > 0
    otherwise: You have no unit that can retreat. Wait for Fall.
    ndays: 1
    whole: yes
    until: highest(retreats) == 0
    closing:
      - {adjudicate: retreats, title: Spring Retreats}
    then: fall
  fall:
    title: Fall
    sealed: yes
    moves: orders
    who: units > 0
    otherwise: You have no unit to order now. Wait for the builds.
    ndays: 3
    opening:
      - {each: member, in: players, where: member.units > 0, do: {gain: {member.missed: 1}}}
    closing:
      - {adjudicate: movement, title: Fall}
      - {each: member, in: players, where: not opened, do: {lose: {member.missed: 1}}}
      - {each: member, in: players, where: member.missed >= 2, do: {hand-over: member}}
    then: fall-retreats
  fall-retreats:
    title: Fall Retreats
    sealed: yes
    moves: orders
    who: retreats > 0
    otherwise: You have no unit that can retreat. Wait for the next phase.
    ndays: 1
    whole: yes
    until: highest(retreats) == 0
    closing:
      - {adjudicate: retreats, title: Fall Retreats}
      - capture: centres
    then: builds
  builds:
    title: Builds
    sealed: yes
    moves: orders
    who: adjustments > 0
    otherwise: You have nothing to build, and no choice of what to disband. Wait for Spring.
    ndays: 1
    whole: yes
    until: highest(adjustments) == 0
    closing:
      - {adjudicate: builds, title: Builds}
      - {each: member, in: players, do: {set: {member.agrees: 0}}}
      - if: count(member in players where member.centres > 0 and not member.caretaker) == 0
        then:
          - gain: {unattended: 1}
        else:
          - set: {unattended: 0}
      - new-year: year + 1
    then: spring

ending:
  victory:
    title: Victory
    text: Only a player who has had their power for three years gets the points.
    winners: year > 0 and centres >= goal
    effects:
      - if: year - since >= 3
        then:
          - gain: {points: 30}
  agreed:
    title: Draw by Agreement
    text: Every survivor offers a draw in the same year. Caretakers always agree.
    when: >-
      highest(agrees) > 0
      and count(member in players where member.centres > 0 and member.agrees == 0 and not member.caretaker) == 0
    winners: centres > 0 and not caretaker
    effects:
      - if: year - since >= 3
        then:
          - gain: {points: centres}
  stalemate:
    title: Stalemate
    text: No centre has changed hands for five years, so the game ends with no winner.
    when: stalled >= 5
  deserted:
    title: Deserted
    text: Only caretakers have had centres at the end of two years running.
    when: unattended >= 2
  lapsed: {title: Too Few Players}
  called-off: {title: Called Off}

power:
  austria: {title: Austria, adjective: Austrian, colour: red, units: [A vie, A bud, F tri]}
  england: {title: England, adjective: English, colour: navy, units: [F lon, F edi, A lvp]}
  france: {title: France, adjective: French, colour: sky, units: [A par, A mar, F bre]}
  germany: {title: Germany, adjective: German, colour: brown, units: [A ber, A mun, F kie]}
  italy: {title: Italy, adjective: Italian, colour: green, units: [A rom, A ven, F nap]}
  russia: {title: Russia, adjective: Russian, colour: purple, units: [A mos, A war, F sev, F stp(sc)]}
  turkey: {title: Turkey, adjective: Turkish, colour: yellow, units: [A con, A smy, F ank]}

province:
  adr:
    title: Adriatic Sea
    also: [adriatic]
    is: sea
    fleets: [alb, apu, ion, tri, ven]
    at: [514 745, 479 688, 488 727, 556 765, 570 794]
  aeg:
    title: Aegean Sea
    also: [aegean]
    is: sea
    fleets: [bul, con, eas, gre, ion, smy]
    at: [706 853, 687 822, 728 883]
  alb:
    title: Albania
    armies: [gre, ser, tri]
    fleets: [adr, gre, ion, tri]
    at: [610 778, 598 749, 606 795, 619 820, 625 778]
  ank:
    title: Ankara
    centre: yes
    home: turkey
    armies: [arm, con, smy]
    fleets: [arm, bla, con]
    at: [862 742, 825 763, 898 746, 912 724]
  apu:
    title: Apulia
    armies: [nap, rom, ven]
    fleets: [adr, ion, nap, ven]
    at: [526 799, 496 781, 542 812]
  arm:
    title: Armenia
    armies: [ank, sev, smy, syr]
    fleets: [ank, bla, sev]
    at: [973 709, 939 714, 962 736]
  bal:
    title: Baltic Sea
    also: [baltic]
    is: sea
    fleets: [ber, bot, den, kie, lvn, pru, swe]
    at: [538 394, 478 428, 512 408, 576 418]
  bar:
    title: Barents Sea
    also: [barents]
    is: sea
    fleets: [nwg, nwy, stp]
    at: [748 46, 559 0, 615 11, 702 55, 714 135, 735 70]
  bel:
    title: Belgium
    centre: yes
    armies: [bur, hol, pic, ruh]
    fleets: [eng, hol, nth, pic]
    at: [319 562, 280 539, 307 542, 339 582]
  ber:
    title: Berlin
    centre: yes
    home: germany
    armies: [kie, mun, pru, sil]
    fleets: [bal, kie, pru]
    at: [472 481, 453 523, 471 515, 483 494, 484 466]
  bla:
    title: Black Sea
    also: [black]
    is: sea
    fleets: [ank, arm, bul, con, rum, sev]
    at: [877 667, 781 737, 798 655, 813 658, 820 691, 832 655, 862 625, 881 690, 901 656, 909 706,
      929 703]
  boh:
    title: Bohemia
    armies: [gal, mun, sil, tyr, vie]
    at: [499 565, 474 569, 484 553, 512 577]
  bot:
    title: Gulf of Bothnia
    also: [gob, bothnia]
    is: sea
    fleets: [bal, fin, lvn, stp, swe]
    at: [565 319, 520 258, 537 261, 555 309]
  bre:
    title: Brest
    centre: yes
    home: france
    armies: [gas, par, pic]
    fleets: [eng, gas, mao, pic]
    at: [190 625, 193 646, 204 599]
  bud:
    title: Budapest
    centre: yes
    home: austria
    armies: [gal, rum, ser, tri, vie]
    at: [619 628, 595 647, 625 600, 656 650]
  bul:
    title: Bulgaria
    centre: yes
    armies: [con, gre, rum, ser]
    coasts:
      ec: [bla, con, rum]
      sc: [aeg, con, gre]
    at: [694 730, 671 762, 676 721]
  bur:
    title: Burgundy
    armies: [bel, gas, mar, mun, par, pic, ruh]
    at: [313 640, 289 679, 346 614]
  cly:
    title: Clyde
    armies: [edi, lvp]
    fleets: [edi, lvp, nao, nwg]
    at: [196 322]
  con:
    title: Constantinople
    centre: yes
    home: turkey
    armies: [ank, bul, smy]
    fleets: [aeg, ank, bla, bul, smy]
    at: [760 775, 758 790, 787 773]
  den:
    title: Denmark
    centre: yes
    armies: [kie, swe]
    fleets: [bal, hel, kie, nth, ska, swe]
    at: [424 397, 466 408]
  eas:
    title: Eastern Mediterranean
    also: [ems, emed, eastern med]
    is: sea
    fleets: [aeg, ion, smy, syr]
    at: [790 925, 743 961, 771 912, 827 959, 834 894, 872 884]
  edi:
    title: Edinburgh
    centre: yes
    home: england
    armies: [cly, lvp, yor]
    fleets: [cly, nth, nwg, yor]
    at: [229 352, 228 372]
  eng:
    title: English Channel
    also: [ech]
    is: sea
    fleets: [bel, bre, iri, lon, mao, nth, pic, wal]
    at: [178 559, 212 566, 252 543, 271 525]
  fin:
    title: Finland
    armies: [nwy, stp, swe]
    fleets: [bot, stp, swe]
    at: [619 226, 584 245, 610 99, 641 177]
  gal:
    title: Galicia
    armies: [boh, bud, rum, sil, ukr, vie, war]
    at: [625 559, 612 568, 632 584]
  gas:
    title: Gascony
    armies: [bre, bur, mar, par, spa]
    fleets: [bre, mao, spa]
    at: [214 703, 228 746, 237 713]
  gre:
    title: Greece
    centre: yes
    armies: [alb, bul, ser]
    fleets: [aeg, alb, bul, ion]
    at: [649 835, 631 829, 655 781]
  hel:
    title: Helgoland Bight
    also: [heligoland bight, helgoland, heligoland]
    is: sea
    fleets: [den, hol, kie, nth]
    at: [370 418, 358 454, 374 432, 376 405]
  hol:
    title: Holland
    centre: yes
    armies: [bel, kie, ruh]
    fleets: [bel, hel, kie, nth]
    at: [346 490, 340 511, 360 470]
  ion:
    title: Ionian Sea
    also: [ionian]
    is: sea
    fleets: [adr, aeg, alb, apu, eas, gre, nap, tun, tys]
    at: [570 925, 454 923, 515 903, 529 899, 578 858, 653 970]
  iri:
    title: Irish Sea
    also: [irish]
    is: sea
    fleets: [eng, lvp, mao, nao, wal]
    at: [112 493, 125 458, 129 486, 136 471, 145 431, 171 430]
  kie:
    title: Kiel
    centre: yes
    home: germany
    armies: [ber, den, hol, mun, ruh]
    fleets: [bal, ber, den, hel, hol]
    at: [424 475, 439 522]
  lon:
    title: London
    centre: yes
    home: england
    armies: [wal, yor]
    fleets: [eng, nth, wal, yor]
    at: [235 499, 216 513, 240 517, 253 511, 265 500]
  lvn:
    title: Livonia
    also: [lva]
    armies: [mos, pru, stp, war]
    fleets: [bal, bot, pru, stp]
    at: [643 376, 611 410, 685 403]
  lvp:
    title: Liverpool
    also: [lpl]
    centre: yes
    home: england
    armies: [cly, edi, wal, yor]
    fleets: [cly, iri, nao, wal]
    at: [196 403, 190 450, 191 432, 208 414]
  lyo:
    title: Gulf of Lyon
    also: [gol, gulf of lyons]
    is: sea
    fleets: [mar, pie, spa, tus, tys, wes]
    at: [289 796, 211 800, 236 791, 276 766, 328 834, 329 790, 342 768, 350 755, 363 772]
  mao:
    title: Mid-Atlantic Ocean
    also: [mid, mid-atlantic]
    is: sea
    fleets: [bre, eng, gas, iri, naf, nao, por, spa, wes]
    at: [64 622, 7 812, 18 753, 20 560, 51 839, 51 898, 68 846, 73 863, 147 676]
  mar:
    title: Marseilles
    also: [marseille]
    centre: yes
    home: france
    armies: [bur, gas, pie, spa]
    fleets: [lyo, pie, spa]
    at: [280 715, 242 747, 256 729, 290 735, 294 694, 311 728]
  mos:
    title: Moscow
    centre: yes
    home: russia
    armies: [lvn, sev, stp, ukr, war]
    at: [800 400, 699 398, 709 413, 752 371, 800 340, 869 349, 896 208]
  mun:
    title: Munich
    centre: yes
    home: germany
    armies: [ber, boh, bur, kie, ruh, sil, tyr]
    at: [424 592, 368 622, 385 620, 438 569, 452 537]
  naf:
    title: North Africa
    armies: [tun]
    fleets: [mao, tun, wes]
    at: [230 945, 59 912, 242 908, 261 940]
  nao:
    title: North Atlantic Ocean
    also: [nat, north atlantic]
    is: sea
    fleets: [cly, iri, lvp, mao, nwg]
    at: [90 290, 40 90, 51 416, 64 189, 104 353, 128 195, 129 53, 132 308, 160 212, 166 282]
  nap:
    title: Naples
    centre: yes
    home: italy
    armies: [apu, rom]
    fleets: [apu, ion, rom, tys]
    at: [523 847, 500 827, 518 887]
  nth:
    title: North Sea
    is: sea
    fleets: [bel, den, edi, eng, hel, hol, lon, nwg, nwy, ska, yor]
    at: [316 349, 272 372, 278 506, 283 402, 287 279, 295 431, 302 460, 307 269, 339 380, 361 370]
  nwg:
    title: Norwegian Sea
    also: [nrg, norwegian]
    is: sea
    fleets: [bar, cly, edi, nao, nth, nwy]
    at: [350 180, 143 53, 173 202, 224 109, 236 240, 272 273, 291 234, 359 192, 417 0]
  nwy:
    title: Norway
    centre: yes
    armies: [fin, stp, swe]
    fleets: [bar, nth, nwg, ska, stp, swe]
    at: [418 253, 408 274, 450 253, 592 62, 608 85]
  par:
    title: Paris
    centre: yes
    home: france
    armies: [bre, bur, gas, pic]
    at: [244 637, 218 649, 228 625, 265 638]
  pic:
    title: Picardy
    armies: [bel, bre, bur, par]
    fleets: [bel, bre, eng]
    at: [262 580, 234 596, 263 554, 273 598]
  pie:
    title: Piedmont
    also: [piemonte]
    armies: [mar, tus, tyr, ven]
    fleets: [lyo, mar, tus]
    at: [352 709, 325 729, 368 698, 393 685]
  por:
    title: Portugal
    centre: yes
    armies: [spa]
    fleets: [mao, spa]
    at: [58 769, 52 825, 75 760]
  pru:
    title: Prussia
    armies: [ber, lvn, sil, war]
    fleets: [bal, ber, lvn]
    at: [559 457, 532 465, 590 429]
  rom:
    title: Rome
    centre: yes
    home: italy
    armies: [apu, nap, tus, ven]
    fleets: [nap, tus, tys]
    at: [436 796, 450 769, 462 794]
  ruh:
    title: Ruhr
    armies: [bel, bur, hol, kie, mun]
    at: [391 547, 358 588]
  rum:
    title: Rumania
    also: [romania]
    centre: yes
    armies: [bud, bul, gal, ser, sev, ukr]
    fleets: [bla, bul, sev]
    at: [709 643, 674 686, 688 684]
  ser:
    title: Serbia
    centre: yes
    armies: [alb, bud, bul, gre, rum, tri]
    at: [625 715, 606 737, 643 771]
  sev:
    title: Sevastopol
    centre: yes
    home: russia
    armies: [arm, mos, rum, ukr]
    fleets: [arm, bla, rum]
    at: [835 550, 804 578, 823 644, 873 523, 924 612]
  sil:
    title: Silesia
    armies: [ber, boh, gal, mun, pru, war]
    at: [529 511, 480 539]
  ska:
    title: Skagerrak
    is: sea
    fleets: [den, nth, nwy, swe]
    at: [433 328]
  smy:
    title: Smyrna
    centre: yes
    home: turkey
    armies: [ank, arm, con, syr]
    fleets: [aeg, con, eas, syr]
    at: [838 826, 765 841, 785 827, 918 783]
  spa:
    title: Spain
    centre: yes
    armies: [gas, mar, por]
    coasts:
      nc: [gas, mao, por]
      sc: [lyo, mao, mar, por, wes]
    at: [139 784, 79 837, 87 752, 100 775, 118 758, 177 797, 200 791, 213 776, 232 775]
  stp:
    title: St Petersburg
    also: [saint petersburg]
    centre: yes
    home: russia
    armies: [fin, lvn, mos, nwy]
    coasts:
      nc: [bar, nwy]
      sc: [bot, fin, lvn]
    at: [745 255, 623 93, 663 167, 690 88, 694 302, 710 207, 773 185, 830 100, 885 197]
  swe:
    title: Sweden
    centre: yes
    armies: [den, fin, nwy]
    fleets: [bal, bot, den, fin, nwy, ska]
    at: [490 298, 467 256, 476 313, 499 392, 506 270, 507 252, 507 294]
  syr:
    title: Syria
    armies: [arm, smy]
    fleets: [eas, smy]
    at: [955 898, 937 883, 971 833]
  tri:
    title: Trieste
    centre: yes
    home: austria
    armies: [alb, bud, ser, tyr, ven, vie]
    fleets: [adr, alb, ven]
    at: [544 691, 488 674, 543 710, 573 743]
  tun:
    title: Tunis
    also: [tunisia]
    centre: yes
    armies: [naf]
    fleets: [ion, naf, tys, wes]
    at: [358 943]
  tus:
    title: Tuscany
    armies: [pie, rom, ven]
    fleets: [lyo, pie, rom, tys]
    at: [403 736, 395 765, 425 750]
  tyr:
    title: Tyrolia
    also: [trl, tyrol]
    armies: [boh, mun, pie, tri, ven, vie]
    at: [472 637, 407 653]
  tys:
    title: Tyrrhenian Sea
    also: [tyn, tyrrhenian]
    is: sea
    fleets: [ion, lyo, nap, rom, tun, tus, wes]
    at: [424 847, 372 788, 389 827, 392 854, 414 832, 470 868, 495 882]
  ukr:
    title: Ukraine
    armies: [gal, mos, rum, sev, war]
    at: [727 529, 765 537]
  ven:
    title: Venice
    centre: yes
    home: italy
    armies: [apu, pie, rom, tri, tus, tyr]
    fleets: [adr, apu, tri]
    at: [433 691, 415 693, 474 674, 474 743]
  vie:
    title: Vienna
    centre: yes
    home: austria
    armies: [boh, bud, gal, tri, tyr]
    at: [532 616, 526 629]
  wal:
    title: Wales
    armies: [lon, lvp, yor]
    fleets: [eng, iri, lon, lvp]
    at: [172 496, 157 482, 177 520, 189 481]
  war:
    title: Warsaw
    centre: yes
    home: russia
    armies: [gal, lvn, mos, pru, sil, ukr]
    at: [622 487, 600 493, 617 515]
  wes:
    title: Western Mediterranean
    also: [wms, wmed, western med]
    is: sea
    fleets: [lyo, mao, naf, spa, tun, tys]
    at: [229 862, 243 879, 328 849]
  yor:
    title: Yorkshire
    also: [york]
    armies: [edi, lon, lvp, wal]
    fleets: [edi, lon, nth]
    at: [238 430, 222 419, 223 457]
  swi:
    title: Switzerland
    is: impassable
    at: [364 658, 384 645]
  isles-north:
    title: Atlantic Islands
    is: impassable
    at: [106 124, 109 422, 111 453]
  isles-south:
    title: Mediterranean Islands
    is: impassable
    at: [358 832, 357 791, 470 899]
