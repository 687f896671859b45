# The rulebook of Diplomacy, Allan B. Calhamer's game.
# Each article is written as a Change would add it (ledger/manual/games/diplomacy.md).

attribute:
  goal: {title: Centres to win, of: game, equals: floor(supply / 2) + 1}
  unattended: {title: Years with only caretakers, of: game, hidden: yes}
  since: {title: Playing since, hidden: yes}
  missed: {title: Movement phases missed, one: Movement phase missed, hidden: yes}
  agrees: {title: Offers a draw, max: 1, hidden: yes}

move:
  enter-game:
    title: Enter the Game
    text: Take a seat in the next game, and say which powers you would like. Send it again to change that.
    joins: yes
    told: entered the next game of Diplomacy
    keys:
      powers: {is: text, max: 200, optional: yes, text: "the powers that you would like, best first"}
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
      - if: phase == spring or phase == fall # The rule "attendance" covers only sealed phases.
        then:
          - set: {missed: 0}
  letter:
    title: Send a Letter
    text: Write to another power, under seal. Everyone sees who wrote to whom, but never the text.
  new-key:
    title: New Key for Letters
    text: Get a key for letters if you have none, or replace a lost one. It opens only later letters.
  offer-draw:
    title: Offer a Draw
    text: Offer to end the game in a draw. The offer lasts this year, and every survivor must make one.
    told: offered a draw
    requires:
      - that: centres > 0
        code: defeated
        otherwise: Only a power with a centre can offer a draw. Wait until you have one.
      - that: agrees == 0
        code: already-done
        otherwise: You have offered a draw already. Wait for the others.
    effects:
      - set: {agrees: 1}
  withdraw-draw:
    title: Withdraw Your Offer
    text: Take back your offer of a draw.
    told: withdrew their offer of a draw
    requires:
      - that: agrees == 1
        code: no-such-offer
        otherwise: You have not offered a draw this year. Send "offer-draw" if you want one.
    effects:
      - set: {agrees: 0}
  leave-game:
    title: Leave the Game
    text: Give up your seat. Once the game has begun, a caretaker plays your power.
    told: left game {contest} of Diplomacy
    effects:
      - leave: player
  take-over:
    title: Take Over a Power
    text: Play a power that a caretaker has now. If you have had one in this game, you can only take that one back.
    by: anyone
    quiet: yes
    keys:
      power: {is: name, as: wanted, text: the power that you want}
    effects:
      - take-over: wanted
      - set: {since: year, missed: 0, agrees: 0}
  start-game:
    title: Start the Game
    text: Deal the powers now, without waiting for more players.
    by: shelley
    told: stopped waiting for players
    requires:
      - that: phase == gathering
        code: wrong-phase
        otherwise: No game is taking players. The first "enter-game" opens one.
      - that: count(players) >= 2
        code: too-few-players
        otherwise: A game needs 2 players. Wait for another.
    effects:
      - close: gathering
  abandon-game:
    title: Abandon the Game
    text: End the game with no result.
    by: shelley
    told: abandoned game {contest} of Diplomacy, saying "{reason}"
    keys:
      reason: {is: text, max: 500, text: "why, for everyone to read"}
    requires:
      - that: running
        code: wrong-phase
        otherwise: No game of Diplomacy is running. The first "enter-game" opens one.
      - that: player not in players
        code: not-permitted
        otherwise: A player can't abandon their own game. Play to the end, or offer a draw.
    effects:
      - end: abandoned

rule:
  game:
    title: Diplomacy
    text: >-
      Seven powers fight over 34 supply centres, and the first to own more than half of them wins.
      All orders are given in secret and carried out together, and no die decides a battle.
      Allan B. Calhamer invented this game, and Daniel Lepage suggested it for B Nomic.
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
    text: A player who seals nothing in two movement phases in a row hands their power to a caretaker.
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
  # Spring and Fall count as missed from the start. The rule "attendance" resets the count at a seal,
  # and `closing` takes it back if the Scribe never opened the phase.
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
      - {each: member, in: players, where: member.missed >= 2, do: {leave: member}}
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
      - {each: member, in: players, where: member.missed >= 2, do: {leave: member}}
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
  won:
    title: Victory
    text: Only a player who has had their power for three years gets the points.
    winners: year > 0 and centres >= goal
    effects:
      - if: year - since >= 3 and not caretaker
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
    text: Only caretakers have had centres at the end of two years in a row.
    when: unattended >= 2
  lapsed: {title: Too Few Players}
  abandoned: {title: Abandoned}

power:
  austria: {title: Austria, also: Austria-Hungary, adjective: Austrian, color: red, units: [A vie, A bud, F tri]}
  england: {title: England, adjective: English, color: navy, units: [F lon, F edi, A lvp]}
  france: {title: France, adjective: French, color: sky, units: [A par, A mar, F bre]}
  germany: {title: Germany, adjective: German, color: brown, units: [A ber, A mun, F kie]}
  italy: {title: Italy, adjective: Italian, color: green, units: [A rom, A ven, F nap]}
  russia: {title: Russia, adjective: Russian, color: purple, units: [A mos, A war, F sev, F stp(sc)]}
  turkey: {title: Turkey, adjective: Turkish, color: yellow, units: [A con, A smy, F ank]}

province:
  adr:
    title: Adriatic Sea
    also: [adriatic]
    is: sea
    fleets: [alb, apu, ion, tri, ven]
    at: [514 745, 474 692, 501 726, 556 765, 567 778]
  aeg:
    title: Aegean Sea
    also: [aegean]
    is: sea
    fleets: [bul, con, eas, gre, ion, smy]
    at: [706 853, 688 823, 721 877, 734 871, 749 888]
  alb:
    title: Albania
    armies: [gre, ser, tri]
    fleets: [adr, gre, ion, tri]
    at: [610 778, 595 753, 602 813, 626 777]
  ank:
    title: Ankara
    centre: yes
    home: turkey
    armies: [arm, con, smy]
    fleets: [arm, bla, con]
    at: [862 742, 814 770, 893 750, 914 747, 926 730]
  apu:
    title: Apulia
    armies: [nap, rom, ven]
    fleets: [adr, ion, nap, ven]
    at: [526 799, 481 773, 503 788, 562 825]
  arm:
    title: Armenia
    armies: [ank, sev, smy, syr]
    fleets: [ank, bla, sev]
    at: [973 709, 940 719, 946 736, 948 750]
  bal:
    title: Baltic Sea
    also: [baltic]
    is: sea
    fleets: [ber, bot, den, kie, lvn, pru, swe]
    at: [538 394, 477 428, 513 410, 577 419]
  bar:
    title: Barents Sea
    also: [barents]
    is: sea
    fleets: [nwg, nwy, stp]
    at: [748 46, 564 5, 610 2, 701 58, 717 136, 733 69]
  bel:
    title: Belgium
    centre: yes
    armies: [bur, hol, pic, ruh]
    fleets: [eng, hol, nth, pic]
    at: [319 562, 279 539, 319 546, 321 529, 341 581]
  ber:
    title: Berlin
    centre: yes
    home: germany
    armies: [kie, mun, pru, sil]
    fleets: [bal, kie, pru]
    at: [472 481, 455 517, 474 512, 483 467, 491 511]
  bla:
    title: Black Sea
    also: [black]
    is: sea
    fleets: [ank, arm, bul, con, rum, sev]
    at: [877 667, 780 743, 797 663, 805 647, 829 683, 835 660, 861 619, 880 689, 898 656, 925 699]
  boh:
    title: Bohemia
    armies: [gal, mun, sil, tyr, vie]
    at: [499 565, 469 567, 477 555, 519 574]
  bot:
    title: Gulf of Bothnia
    also: [gob, bothnia]
    is: sea
    fleets: [bal, fin, lvn, stp, swe]
    at: [565 319, 521 237, 534 257, 535 239, 551 265, 575 303]
  bre:
    title: Brest
    centre: yes
    home: france
    armies: [gas, par, pic]
    fleets: [eng, gas, mao, pic]
    at: [190 625, 193 651, 206 592]
  bud:
    title: Budapest
    centre: yes
    home: austria
    armies: [gal, rum, ser, tri, vie]
    at: [619 628, 572 644, 585 606, 606 600, 613 641, 624 598, 662 653]
  bul:
    title: Bulgaria
    centre: yes
    armies: [con, gre, rum, ser]
    coasts:
      ec: [bla, con, rum]
      sc: [aeg, con, gre]
    at: [694 730, 674 758, 679 725]
  bur:
    title: Burgundy
    armies: [bel, gas, mar, mun, par, pic, ruh]
    at: [313 640, 266 673, 300 662, 316 665, 326 630, 352 610]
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
    at: [760 775, 758 792, 781 766, 800 773]
  den:
    title: Denmark
    centre: yes
    armies: [kie, swe]
    fleets: [bal, hel, kie, nth, ska, swe]
    at: [424 397, 415 384, 466 408]
  eas:
    title: Eastern Mediterranean
    also: [ems, emed, eastern med]
    is: sea
    fleets: [aeg, ion, smy, syr]
    at: [790 925, 756 948, 760 897, 826 963, 837 894, 872 884]
  edi:
    title: Edinburgh
    centre: yes
    home: england
    armies: [cly, lvp, yor]
    fleets: [cly, nth, nwg, yor]
    at: [229 352, 235 390]
  eng:
    title: English Channel
    also: [ech]
    is: sea
    fleets: [bel, bre, iri, lon, mao, nth, pic, wal]
    at: [178 559, 210 573, 249 548, 272 526]
  fin:
    title: Finland
    armies: [nwy, stp, swe]
    fleets: [bot, stp, swe]
    at: [619 226, 576 257, 616 116, 642 178]
  gal:
    title: Galicia
    armies: [boh, bud, rum, sil, ukr, vie, war]
    at: [625 559, 579 586, 605 585, 631 583]
  gas:
    title: Gascony
    armies: [bre, bur, mar, par, spa]
    fleets: [bre, mao, spa]
    at: [214 703, 216 684, 224 719, 227 745, 238 689]
  gre:
    title: Greece
    centre: yes
    armies: [alb, bul, ser]
    fleets: [aeg, alb, bul, ion]
    at: [649 835, 638 847, 653 781]
  hel:
    title: Helgoland Bight
    also: [heligoland bight, helgoland, heligoland]
    is: sea
    fleets: [den, hol, kie, nth]
    at: [370 418, 355 454, 370 432, 378 404]
  hol:
    title: Holland
    centre: yes
    armies: [bel, kie, ruh]
    fleets: [bel, hel, kie, nth]
    at: [346 490, 333 520, 357 471, 365 495]
  ion:
    title: Ionian Sea
    also: [ionian]
    is: sea
    fleets: [adr, aeg, alb, apu, eas, gre, nap, tun, tys]
    at: [570 925, 454 923, 515 903, 529 901, 573 849, 575 816, 589 873, 637 958]
  iri:
    title: Irish Sea
    also: [irish]
    is: sea
    fleets: [eng, lvp, mao, nao, wal]
    at: [112 493, 125 458, 135 485, 142 470, 147 434, 172 430]
  kie:
    title: Kiel
    centre: yes
    home: germany
    armies: [ber, den, hol, mun, ruh]
    fleets: [bal, ber, den, hel, hol]
    at: [424 475, 408 494, 422 518, 437 516]
  lon:
    title: London
    centre: yes
    home: england
    armies: [wal, yor]
    fleets: [eng, nth, wal, yor]
    at: [235 499, 209 508, 215 494, 239 515, 254 509, 264 498]
  lvn:
    title: Livonia
    also: [lva]
    armies: [mos, pru, stp, war]
    fleets: [bal, bot, pru, stp]
    at: [643 376, 610 412, 625 409, 688 406]
  lvp:
    title: Liverpool
    also: [lpl]
    centre: yes
    home: england
    armies: [cly, edi, wal, yor]
    fleets: [cly, iri, nao, wal]
    at: [196 403, 189 434, 191 458]
  lyo:
    title: Gulf of Lyon
    also: [gol, gulf of lyons]
    is: sea
    fleets: [mar, pie, spa, tus, tys, wes]
    at: [289 796, 212 800, 238 793, 272 762, 272 813, 327 832, 334 790, 341 775, 353 756, 366 769]
  mao:
    title: Mid-Atlantic Ocean
    also: [mid, mid-atlantic]
    is: sea
    fleets: [bre, eng, gas, iri, naf, nao, por, spa, wes]
    at: [64 622, 16 811, 20 564, 20 755, 42 843, 53 897, 67 853, 75 868, 149 675]
  mar:
    title: Marseilles
    also: [marseille]
    centre: yes
    home: france
    armies: [bur, gas, pie, spa]
    fleets: [lyo, pie, spa]
    at: [280 715, 239 753, 256 739, 287 734, 307 726, 310 702, 323 691]
  mos:
    title: Moscow
    centre: yes
    home: russia
    armies: [lvn, sev, stp, ukr, war]
    at: [800 400, 702 401, 706 417, 758 363, 800 339, 869 346, 895 208]
  mun:
    title: Munich
    centre: yes
    home: germany
    armies: [ber, boh, bur, kie, ruh, sil, tyr]
    at: [424 592, 367 619, 402 610, 440 564, 460 532]
  naf:
    title: North Africa
    armies: [tun]
    fleets: [mao, tun, wes]
    at: [230 945, 63 908, 64 925, 243 906, 265 935]
  nao:
    title: North Atlantic Ocean
    also: [nat, north atlantic]
    is: sea
    fleets: [cly, iri, lvp, mao, nwg]
    at: [90 290, 40 92, 56 415, 59 187, 72 366, 109 348, 125 319, 128 195, 130 54, 153 290, 160 212,
      167 280, 177 253]
  nap:
    title: Naples
    centre: yes
    home: italy
    armies: [apu, rom]
    fleets: [apu, ion, rom, tys]
    at: [523 847, 501 828, 516 887]
  nth:
    title: North Sea
    is: sea
    fleets: [bel, den, edi, eng, hel, hol, lon, nwg, nwy, ska, yor]
    at: [316 349, 260 387, 272 372, 280 505, 292 424, 293 284, 303 459, 311 271, 312 446, 327 394,
      376 366, 378 389]
  nwg:
    title: Norwegian Sea
    also: [nrg, norwegian]
    is: sea
    fleets: [bar, cly, edi, nao, nth, nwy]
    at: [350 180, 144 53, 173 202, 204 238, 222 104, 280 277, 286 233, 310 216, 379 178, 443 0,
      546 5]
  nwy:
    title: Norway
    centre: yes
    armies: [fin, stp, swe]
    fleets: [bar, nth, nwg, ska, stp, swe]
    at: [418 253, 404 275, 431 244, 435 266, 458 227, 581 64]
  par:
    title: Paris
    centre: yes
    home: france
    armies: [bre, bur, gas, pic]
    at: [244 637, 222 650, 228 668, 231 628, 259 659, 270 634]
  pic:
    title: Picardy
    armies: [bel, bre, bur, par]
    fleets: [bel, bre, eng]
    at: [262 580, 228 596, 243 595, 260 558, 275 602]
  pie:
    title: Piedmont
    also: [piemonte]
    armies: [mar, tus, tyr, ven]
    fleets: [lyo, mar, tus]
    at: [352 709, 327 725, 333 702, 367 698, 398 684]
  por:
    title: Portugal
    centre: yes
    armies: [spa]
    fleets: [mao, spa]
    at: [58 769, 45 819, 56 783, 72 762]
  pru:
    title: Prussia
    armies: [ber, lvn, sil, war]
    fleets: [bal, ber, lvn]
    at: [559 457, 535 463, 590 429]
  rom:
    title: Rome
    centre: yes
    home: italy
    armies: [apu, nap, tus, ven]
    fleets: [nap, tus, tys]
    at: [436 796, 455 769, 458 793, 467 779]
  ruh:
    title: Ruhr
    armies: [bel, bur, hol, kie, mun]
    at: [391 547, 357 595, 368 579, 402 524]
  rum:
    title: Rumania
    also: [romania]
    centre: yes
    armies: [bud, bul, gal, ser, sev, ukr]
    fleets: [bla, bul, sev]
    at: [709 643, 673 678, 685 686]
  ser:
    title: Serbia
    centre: yes
    armies: [alb, bud, bul, gre, rum, tri]
    at: [625 715, 609 734, 641 772]
  sev:
    title: Sevastopol
    centre: yes
    home: russia
    armies: [arm, mos, rum, ukr]
    fleets: [arm, bla, rum]
    at: [835 550, 801 580, 818 639, 821 569, 870 523, 922 609]
  sil:
    title: Silesia
    armies: [ber, boh, gal, mun, pru, war]
    at: [529 511, 473 540, 499 523, 544 518]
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
    at: [838 826, 759 854, 768 830, 817 819, 914 782, 930 766, 939 803]
  spa:
    title: Spain
    centre: yes
    armies: [gas, mar, por]
    coasts:
      nc: [gas, mao, por]
      sc: [lyo, mao, mar, por, wes]
    at: [139 784, 82 836, 85 754, 97 785, 110 759, 125 764, 176 797, 200 790, 210 776, 233 772]
  stp:
    title: St Petersburg
    also: [saint petersburg]
    centre: yes
    home: russia
    armies: [fin, lvn, mos, nwy]
    coasts:
      nc: [bar, nwy]
      sc: [bot, fin, lvn]
    at: [745 255, 634 108, 662 168, 691 85, 701 300, 714 207, 773 181, 831 100, 885 198]
  swe:
    title: Sweden
    centre: yes
    armies: [den, fin, nwy]
    fleets: [bal, bot, den, fin, nwy, ska]
    at: [490 298, 472 230, 473 291, 479 315, 497 391, 501 283, 502 239, 511 227]
  syr:
    title: Syria
    armies: [arm, smy]
    fleets: [eas, smy]
    at: [955 898, 943 887, 950 814]
  tri:
    title: Trieste
    centre: yes
    home: austria
    armies: [alb, bud, ser, tyr, ven, vie]
    fleets: [adr, alb, ven]
    at: [544 691, 488 668, 506 665, 534 707, 573 743]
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
    at: [403 736, 391 761, 424 739]
  tyr:
    title: Tyrolia
    also: [trl, tyrol]
    armies: [boh, mun, pie, tri, ven, vie]
    at: [472 637, 401 663, 410 651, 492 651]
  tys:
    title: Tyrrhenian Sea
    also: [tyn, tyrrhenian]
    is: sea
    fleets: [ion, lyo, nap, rom, tun, tus, wes]
    at: [424 847, 368 783, 389 827, 396 855, 414 832, 470 868, 498 884]
  ukr:
    title: Ukraine
    armies: [gal, mos, rum, sev, war]
    at: [727 529, 765 538]
  ven:
    title: Venice
    centre: yes
    home: italy
    armies: [apu, pie, rom, tri, tus, tyr]
    fleets: [adr, apu, tri]
    at: [433 691, 411 690, 436 705, 469 754, 475 676]
  vie:
    title: Vienna
    centre: yes
    home: austria
    armies: [boh, bud, gal, tri, tyr]
    at: [532 616, 508 650, 552 633, 572 600]
  wal:
    title: Wales
    armies: [lon, lvp, yor]
    fleets: [eng, iri, lon, lvp]
    at: [172 496, 152 483, 161 470, 177 520, 180 477, 192 504, 203 482]
  war:
    title: Warsaw
    centre: yes
    home: russia
    armies: [gal, lvn, mos, pru, sil, ukr]
    at: [622 487, 590 499, 617 515]
  wes:
    title: Western Mediterranean
    also: [wms, wmed, western med]
    is: sea
    fleets: [lyo, mao, naf, spa, tun, tys]
    at: [229 862, 244 881, 270 853, 333 848]
  yor:
    title: Yorkshire
    also: [york]
    armies: [edi, lon, lvp, wal]
    fleets: [edi, lon, nth]
    at: [238 430, 206 468, 226 455, 235 404]
  swi:
    title: Switzerland
    is: impassable
    at: [364 658, 327 677, 389 653]
  isles-north:
    title: Atlantic Islands
    is: impassable
    at: [106 124, 104 419, 111 453]
  isles-south:
    title: Mediterranean Islands
    is: impassable
    at: [358 832, 352 792, 470 899]
