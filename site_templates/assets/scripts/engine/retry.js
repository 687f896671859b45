// Says that a game's code could not be downloaded, with a button to try again.

import { GameMissing } from "./failure.js";

/**
 * Watch the engine's calls. The notice stays until the call that failed has succeeded.
 * @param {import("./client.js").Engine} engine
 * @param {() => unknown} retry Makes again the calls that draw the page.
 */
export function offerToRetry(engine, retry) {
  const notice = Object.assign(document.createElement("p"), { className: "il-retry" });
  const message = Object.assign(document.createElement("span"), { role: "alert" });
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "il-button",
    textContent: "Try again",
  });
  notice.append(message, button);
  button.addEventListener("click", () => {
    notice.remove();
    retry();
  });

  const { call } = engine;
  let failedCall = "";
  engine.call = async (name, args) => {
    try {
      const result = await call(name, args);
      if (name === failedCall) notice.remove();
      return result;
    } catch (error) {
      if (error instanceof GameMissing) {
        [failedCall, message.textContent] = [name, error.message];
        document.querySelector("[data-engine-status]")?.after(notice);
      }
      throw error;
    }
  };
}
