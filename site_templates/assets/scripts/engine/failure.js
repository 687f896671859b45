/** A reason why the engine can't run at all. Its message is written for the player. */
export class Failure extends Error {}
