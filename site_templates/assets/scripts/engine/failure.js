/** An error whose message is written for the player. */
export class Failure extends Error {}
