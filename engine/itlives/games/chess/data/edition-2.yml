# The standard rulebook of Chess. Python supplies the board's geometry, the Moves "accept", "play"
# and "claim", and the verbs "set-up", "end" and "rate".

attribute:
  rating:
    title: Elo points
    one: Elo point
    of: account
    default: 1200

piece:
  pawn:
    title: Pawn
    letter: P
    moves:
      - {step: forwards, only: move}
      - {slide: forwards, up-to: 2, only: move, from: second-rank}
      - {step: diagonally-forwards, only: capture}
    en-passant: yes
    resets-clock: yes
    promotes-in: last-rank
    promotes-to: [queen, rook, bishop, knight]
  knight:
    title: Knight
    letter: N
    moves:
      - {leap: 2 by 1}
  bishop:
    title: Bishop
    letter: B
    moves:
      - {slide: diagonally}
  rook:
    title: Rook
    letter: R
    moves:
      - {slide: straight}
  queen:
    title: Queen
    letter: Q
    moves:
      - {slide: [straight, diagonally]}
  king:
    title: King
    letter: K
    moves:
      - {step: [straight, diagonally]}
    royal: yes
    castles-with: rook

zone:
  second-rank:
    title: The Second Rank
    ranks: 2
  last-rank:
    title: The Last Rank
    ranks: last
  own-half:
    title: The Player's Own Half
    ranks: 1 to 4
  far-ranks:
    title: The Far Ranks
    ranks: [7, last]

move:
  challenge:
    title: Challenge
    text: Offer someone a game of chess. It begins when they accept.
    consent: target
    quiet: yes
    keys:
      target: {is: account, newcomer: yes, text: your opponent}
      color: {is: choice, among: [white, black], optional: yes, text: your colour}
      cards: {is: choice, among: [no, yes], default: no, as: answer, text: whether to play with cards}
      fen: {is: text, max: 200, optional: yes, as: position, text: "a position to start from, in FEN"}
      stake: {is: number, default: 0, text: the shillings that each of you puts up}
    requires:
      - that: boards < 10
        code: too-many-games
        otherwise: "{player} is playing 10 games already. Finish one first."
      - that: target.boards < 10
        code: too-many-games
        otherwise: "{target} is playing 10 games already. Wait until one is over."
    effects:
      - set-up: target
        color: color
        cards: answer == yes
        fen: position
        stake: stake
  accept:
    title: Accept a Challenge
    text: Begin the game that someone has offered you.
  play:
    title: Play a Move
    text: Move a piece, perhaps after playing a card, and leave replies if you like.
  offer-draw:
    title: Offer a Draw
    text: Offer a draw, or agree to your opponent's offer. The next move cancels an offer.
    told: offered {board.opponent} a draw in game {board}
    keys:
      board: {is: board, optional: yes}
    requires:
      - that: board.offerer != player
        text: The player has not offered a draw since the last move.
        code: already-done
        otherwise: You have offered a draw already. Wait for the answer, or for the next move.
    effects:
      - if: board.offerer == board.opponent
        then:
          - {end: agreed}
        else:
          - set: {board.offerer: player}
  claim:
    title: Claim the Game
    text: Take a draw by repetition or fifty moves, or a win if your opponent has stopped playing.
  resign:
    title: Resign
    text: Give up a game.
    told: resigned
    keys:
      board: {is: board, optional: yes}
    effects:
      - {end: resigned, winner: board.opponent}
  abandon-game:
    title: Abandon a Game
    text: End a game with no result. The stakes are returned, and it is not rated.
    by: shelley
    told: stepped in, saying "{reason}"
    keys:
      board: {is: board}
      reason: {is: text, max: 500, text: "why, for everyone to read"}
    requires:
      - that: player != board.white and player != board.black
        code: not-permitted
        otherwise: You are playing that game, and could be saving yourself from a loss. Play it out.
    effects:
      - {end: abandoned}

ending:
  checkmate:
    title: Checkmate
    winners: opponent.stuck and opponent.checked
  insufficient-material:
    title: Insufficient Material
    text: >-
      Only the kings are left, perhaps with one knight, or with bishops that all stand on one
      colour. With cards, only two bare kings count. It never applies to a piece whose moves a
      Change has altered, or while there is another way to win than checkmate.
    when: board.insufficient
  stalemate:
    title: Stalemate
    when: stuck and not checked
  fifty-moves:
    title: Fifty Moves
    text: A draw can be claimed after fifty moves by each side, and comes by itself after 75.
    when: board.clock >= 150
    claim: board.clock >= 100
  repetition:
    title: Repetition
    when: board.repetitions >= 5
    claim: board.repetitions >= 3
  claimed:
    title: Out of Time
    text: As FIDE's laws say, it is only a draw for a player who has nothing but a king.
    claim: board.waited >= 3 and not moving
    winners: not moving and not bare
  resigned:
    title: Resignation
    text: A player gives up, and the other wins.
  agreed:
    title: Draw by Agreement
    text: Both players offer a draw, with no move between.
  abandoned:
    title: Abandoned
    text: It is neither a win nor a draw.

rule:
  game:
    title: Chess
    text: >-
      Two players take turns, and White moves first. Without cards or Changes, this is chess by
      FIDE's laws. A game keeps the pieces, zones, cards and ending conditions with which it began,
      so a Change to them counts from the next game.
  opening:
    title: The Opening Position
    text: >-
      It also gives the board's size. A king on its first rank can castle with the outermost rook on
      either side, while neither has moved. The king then goes to the third file or to the last but
      one, and the rook beside it, on the inside. Their way must be clear, and the king may not be
      in check or pass an attacked square.
    position: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR
  moving:
    title: Moving
    text: >-
      A piece captures an enemy piece by moving to its square. No move may leave the mover's king
      in check. A Change or a card can restrict the moves here. A restriction gives way if it would
      leave no legal move, and a restricted piece still gives check.
  notation:
    title: Notation
    text: >-
      Write a move in algebraic notation, such as Nf3, or as two squares, such as e2e4. Capitals,
      the move's number and the signs for check are optional.
  replies:
    title: Conditional Replies
    text: >-
      With a move, a player may leave lines such as "if Nxe5, then Qe7". If the opponent makes a
      foreseen move, the reply is played at once. Any other move, or a card, cancels the lines.
      They are public, so the opponent can read them.
  cards:
    title: Cards
    text: >-
      In a game with cards, the dice deal each player a hand, face up. A player may play one card
      before their move, and draws another at the end of their fifth turn after that one. A card is
      a small Change to that game alone, and where two disagree, the later one counts. It can't be played if it would attack the opponent's king,
      if it would leave its player no legal move, or in a turn that wins the game or stalemates.
    hand: 3
    draw-after: 5
  ladder:
    title: The Ladder
    text: >-
      Beating a friend again and again soon gains nothing, because one opponent gives only so much.
      All opponents who have played nobody else count as one. A game counts once both have moved.
    on: result
    effects:
      - if: board.moves >= 1 and not board.custom and not board.mixed
        then:
          - {rate: board, factor: 32, limit: 40}
        else:
          - {tell: was not rated, subject: the game}

card:
  lightning-rod:
    title: Lightning Rod
    text: Your towers crackle. For three turns, your rooks may also step one square diagonally.
    turns: 3
    edits:
      - alter piece: rook
        more-moves: [{step: diagonally}]
  borrowed-legs:
    title: Borrowed Legs
    text: The horse will not miss them. This turn, a bishop may leap like a knight to an empty square.
    edits:
      - alter piece: bishop
        more-moves: [{leap: 2 by 1, only: move}]
  forced-march:
    title: Forced March
    text: The mob smells a monster. For two turns, your pawns may advance two squares from anywhere.
    turns: 2
    edits:
      - alter piece: pawn
        more-moves: [{slide: forwards, up-to: 2, only: move}]
  cold-feet:
    title: Cold Feet
    text: The castle looked smaller from the village. From now on, your pawns may step backwards to an empty square.
    turns: all
    edits:
      - alter piece: pawn
        more-moves: [{step: backwards, only: move}]
  secret-passage:
    title: Secret Passage
    text: Pull the third candlestick. This turn, your king may change places with any of your pieces in your own half.
    edits:
      - alter piece: king
        more-moves: [{leap: anywhere, only: swap, to: own-half}]
  seance:
    title: The Seance
    text: Is anybody there? This turn, a knight may appear on any empty square in your own half.
    edits:
      - alter piece: knight
        more-moves: [{leap: anywhere, only: move, to: own-half}]
  through-the-wall:
    title: Through the Wall
    text: His Grace has been dead for years. For three turns, your bishops may drift through one or two pieces to an empty square.
    turns: 3
    edits:
      - alter piece: bishop
        more-moves: [{slide: diagonally, over: 2, only: move}]
  trapdoor:
    title: Trapdoor
    text: The cellars run under everything. This turn, a rook may pass under one or two pieces to an empty square.
    edits:
      - alter piece: rook
        more-moves: [{slide: straight, over: 2, only: move}]
  round-the-moat:
    title: Round the Moat
    text: Out by the east gate, in by the west. This turn, a knight or a bishop may cross the side of the board, and even capture there.
    edits:
      - alter piece: knight
        more-moves: [{leap: 2 by 1, wraps: yes}]
      - alter piece: bishop
        more-moves: [{slide: diagonally, wraps: yes}]
  rigor-mortis:
    title: Rigor Mortis
    text: It sets in quickly with horses. Your opponent's knights can't move in their next turn.
    for: opponent
    edits:
      - alter rule: moving
        more-frozen: knight
  vapours:
    title: The Vapours
    text: Her Majesty has seen the laboratory. For two turns, your opponent's queen slides at most two squares.
    for: opponent
    turns: 2
    edits:
      - alter piece: queen
        range: 2
  tea-is-served:
    title: Tea Is Served
    text: There will be no violence at table. You can't capture in this turn, and your opponent can't in the next.
    for: both
    edits:
      - alter rule: moving
        more-spared: all
  full-moon:
    title: Full Moon
    text: Nobody is quite themselves. For two turns each, pawns are left in peace, but a player who can capture anything else must do so.
    for: both
    turns: 2
    edits:
      - alter rule: moving
        must-capture: yes
        more-spared: pawn
  burnt-bridges:
    title: Burnt Bridges
    text: Someone was careless with a torch. In their next turn, your opponent can't retreat.
    for: opponent
    edits:
      - alter rule: moving
        no-retreat: yes
  pitchforks:
    title: Pitchforks
    text: The pointed end goes first. For two turns, your pawns may also capture straight ahead.
    turns: 2
    edits:
      - alter piece: pawn
        more-moves: [{step: forwards, only: capture}]
  shambling:
    title: Shambling
    text: Their knees were put in sideways. For three turns, your pawns may step to an empty square on either side.
    turns: 3
    edits:
      - alter piece: pawn
        more-moves: [{step: sideways, only: move}]
  galvanism:
    title: Galvanism
    text: Apply the wires to the royal ankles. For two turns, your king may leap like a knight to an empty square.
    turns: 2
    edits:
      - alter piece: king
        more-moves: [{leap: 2 by 1, only: move}]
  blunderbuss:
    title: Blunderbuss
    text: Loaded with the good cutlery. This turn, a pawn captures without leaving its square.
    edits:
      - alter piece: pawn
        shoots: yes
  field-surgery:
    title: Field Surgery
    text: Close enough, says the doctor. This turn, a pawn that reaches the seventh rank, or the last, becomes a knight or a bishop.
    edits:
      - alter piece: pawn
        promotes-in: far-ranks
        promotes-to: [knight, bishop]
  crisis-of-faith:
    title: Crisis of Faith
    text: What if the other colour is right? From now on, your bishops may step sideways to an empty square.
    turns: all
    edits:
      - alter piece: bishop
        more-moves: [{step: sideways, only: move}]
  night-mare:
    title: Night Mare
    text: She does not stop for gates. This turn, a knight may leap twice in a line, if the first square is empty.
    edits:
      - alter piece: knight
        more-moves: [{leap: 2 by 1, up-to: 2}]
  spare-hump:
    title: Spare Hump
    text: Igor had one left over. For two turns, your knights may also leap three squares by one, to an empty square.
    turns: 2
    edits:
      - alter piece: knight
        more-moves: [{leap: 3 by 1, only: move}]
  pea-souper:
    title: Pea-Souper
    text: You can't see your hand, or anyone else's. For three turns each, no piece slides more than three squares.
    for: both
    turns: 3
    edits:
      - alter rule: moving
        range: 3
  wrong-brains:
    title: The Wrong Brains
    text: The jars were not labelled. For two turns each, all knights move like bishops, and all bishops like knights.
    for: both
    turns: 2
    edits:
      - alter piece: knight
        moves: [{slide: diagonally}]
      - alter piece: bishop
        moves: [{leap: 2 by 1}]
  garlic:
    title: Garlic
    text: The peasants have had a large lunch. For two turns, your opponent can't capture your pawns.
    for: opponent
    turns: 2
    edits:
      - alter rule: moving
        more-spared: pawn
  danse-macabre:
    title: Danse Macabre
    text: Take your partners. This turn, your queen or a rook may change places with a neighbour of your own side.
    edits:
      - alter piece: queen
        more-moves: [{step: [straight, diagonally], only: swap}]
      - alter piece: rook
        more-moves: [{step: [straight, diagonally], only: swap}]
  rusty-portcullis:
    title: Rusty Portcullis
    text: Nobody has oiled it since the funeral. For three turns, your opponent's rooks can't move, even to castle.
    for: opponent
    turns: 3
    edits:
      - alter rule: moving
        more-frozen: rook
