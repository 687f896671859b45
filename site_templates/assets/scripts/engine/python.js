// Starts Python, and the engine in it.

import { Failure } from "./failure.js";

/**
 * @typedef {(name: string, args: string) => string | Promise<string>} Call Takes and returns JSON.
 */

/**
 * @param {import("./client.js").Config} _config
 * @param {(link: string) => Promise<Response>} _download
 * @returns {Promise<Call>}
 */
export async function startPython(_config, _download) {
  throw new Failure("This site was built without the engine, so the page can't check Moves.");
}
