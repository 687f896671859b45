// Prints the seconds that boardgame.io's reducer takes over so many moves of a one-die game.
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require("boardgame.io/internal");

const [kind, moves] = [process.argv[2], Number(process.argv[3])];
const settings = {
  turns: { turn: { minMoves: 1, maxMoves: 1 } },
  solo: { disableUndo: true }, // With undo, one endless turn would grow with its square.
};
const game = ProcessGameConfig({
  ...settings[kind],
  seed: "1",
  setup: () => ({ total: 0 }),
  moves: { roll: ({ G, random }) => void (G.total += random.D6()) },
});
const reducer = CreateGameReducer({ game });
let state = InitializeGame({ game, numPlayers: 10 });

const began = performance.now();
for (let n = 0; n < moves; n++) {
  const payload = { type: "roll", args: [], playerID: state.ctx.currentPlayer };
  state = reducer(state, { type: "MAKE_MOVE", payload });
}
const seconds = (performance.now() - began) / 1000;
if (state._stateID !== moves) throw new Error("A move was not played.");
console.log(seconds);
