"""The parts of a game other than its rules, and their base classes.

A game's rules are one `itlives.ledger.subgame.Subgame` class. That class names its other parts as
`module:Name` strings, so each is imported only when a command first needs it:

- `narrator`: a `Narrator`, which describes events and the state in words.
- `previewer`: a `Previewer`, which offers choices and warnings to someone writing a Move.
- `pages`: a `GamePages`, which supplies pages and headlines for the site.
- `scribe_duties`: a `ScribeDuties`, for a game with sealed orders.
- `bots`: a `BotSet`, with the strategies of its bots. This is the only required part.

A part only reads the game, and the replay never uses one. Every method has a default, so override
only what the game needs. `itlives.games.lottery` is a small, complete example.
"""
