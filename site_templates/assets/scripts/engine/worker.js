// Answers the requests of client.js, one at a time. The first request starts the engine.

import { callWithCipher } from "./cipher.js";
import { download, downloadNow, INTERRUPTED } from "./download.js";
import { Failure, GameMissing } from "./failure.js";
import { startPython } from "./python.js";

/** @type {import("./python.js").Call} */
let call;
let previous = Promise.resolve();

addEventListener("message", ({ data }) => {
  previous = previous.then(async () => {
    const reply = await (data.config ? start(data) : answer(data));
    postMessage({ id: data.id, ...reply });
  });
});

/** @param {{config: import("./client.js").Config, page: string}} request */
async function start({ config, page }) {
  try {
    call = await startPython(
      config,
      (link) => download(new URL(link, page)),
      (link) => downloadNow(new URL(link, page)),
    );
    return {};
  } catch (error) {
    if (error instanceof GameMissing) return { error: INTERRUPTED, isFatal: true };
    const reason = `The engine could not start (${summary(error)}). Reload the page, or try a newer browser.`;
    return { error: error instanceof Failure ? error.message : reason, isFatal: true };
  }
}

/** @param {{name: string, args: string}} request */
async function answer({ name, args }) {
  try {
    return { result: await callWithCipher(call, name, args) };
  } catch (error) {
    if (error instanceof GameMissing) return { error: error.message, lacksGame: true };
    return { error: summary(error), isFatal: error instanceof Failure };
  }
}

/**
 * Return the last line of an error's message. The console gets the whole Python traceback.
 * @param {unknown} error
 */
function summary(error) {
  const message = error instanceof Error ? error.message : String(error);
  console.warn(message);
  return message.trim().split("\n").at(-1);
}
