"""The parts of a game other than its rules, and their base classes.

A game is a subclass of `itlives.games.engine.game.RulebookGame`. It names its other parts as
`module:Name` strings, so each is imported only when a command first needs it:

- `narrator`: a `Narrator`, which describes events and the state in words.
- `previewer`: a `Previewer`, which offers choices and warnings to someone writing a Move.
- `pages`: a `GamePages`, which supplies pages and headlines for the site.
- `scribe_duties`: a `ScribeDuties`, for a game with sealed orders.
- `bots`: a `BotSet`, with the strategies of its bots, or a function that builds one for the game.

A part only reads the game, and the replay never uses one. `RulebookGame` has a default for each
part, so replace only what the game needs. The Lottery replaces none, and `itlives.games.rumble` is
an example of a game with its own.
"""
