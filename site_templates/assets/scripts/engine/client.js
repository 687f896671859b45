// The page's side of the engine, which is Python and runs in a worker.

import { GameMissing } from "./failure.js";

/**
 * @typedef {object} Config What `engine_config()` gives a template. Links are relative to the page.
 * @property {string} root The path from the page to the site's root.
 * @property {string} state The link to the state that the build published.
 * @property {Runtime | null} runtime Null if the site was built without it.
 *
 * @typedef {Record<"loader" | "module" | "wasm" | "stdlib" | "libraries" | "engine"
 *   | "templates", string> & Record<string, string>} Runtime The other keys are the names of games.
 *
 * @typedef {object} Engine
 * @property {Promise<void>} ready Rejects, with a message for the player, if the engine can't run.
 * @property {boolean} isReady
 * @property {(name: string, args?: object) => Promise<any>} call Runs "MODULE.FUNCTION" from
 *   `itlives/browser/calls/`. Calls wait for `ready`, and run in the order in which they were made.
 *   A Python exception rejects only its own call, and so does `GameMissing`.
 *
 * @typedef {{id: number, result?: string, error?: string, isFatal?: boolean,
 *   lacksGame?: boolean}} Reply
 */

const CANNOT_START = "The engine can't start in this browser. Reload the page, or try a newer one.";

/**
 * @param {Config} config
 * @returns {Engine}
 */
export function startEngine(config) {
  const send = connect();
  /** @type {Engine} */
  const engine = {
    isReady: false,
    ready: send({ config, page: document.baseURI }).then(() => {
      engine.isReady = true;
    }),
    call: async (name, args = {}) => JSON.parse(await send({ name, args: JSON.stringify(args) })),
  };
  engine.ready.catch(() => {}); // A page may learn of a failure from its calls alone.
  return engine;
}

/** Start the worker, and return a function that sends it a request and awaits the reply. */
function connect() {
  /** @type {Map<number, {resolve: (result: string) => void, reject: (error: Error) => void}>} */
  const waiting = new Map();
  let nextId = 0;
  /** @type {Error | undefined} */
  let failure;
  /** @type {Worker | undefined} */
  let worker;

  /** @param {string} message */
  function stop(message) {
    failure = new Error(message);
    worker?.terminate();
    for (const { reject } of waiting.values()) reject(failure);
    waiting.clear();
  }

  /** @param {Reply} reply */
  function receive({ id, result = "null", error, isFatal, lacksGame }) {
    if (error === undefined) waiting.get(id)?.resolve(result);
    else if (isFatal) stop(error);
    else waiting.get(id)?.reject(lacksGame ? new GameMissing(error) : new Error(error));
    waiting.delete(id);
  }

  try {
    worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.addEventListener("message", ({ data }) => receive(data));
    worker.addEventListener("error", () => stop(CANNOT_START));
  } catch {
    stop(CANNOT_START);
  }

  /** @type {(request: object) => Promise<string>} */
  return (request) =>
    new Promise((resolve, reject) => {
      if (failure) return reject(failure);
      const id = nextId++;
      waiting.set(id, { resolve, reject });
      worker?.postMessage({ id, ...request });
    });
}
