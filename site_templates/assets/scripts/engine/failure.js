/** An error whose message is written for the player. */
export class Failure extends Error {}

/** A game's code could not be downloaded. The engine still runs, and a later call tries again. */
export class GameMissing extends Failure {}
