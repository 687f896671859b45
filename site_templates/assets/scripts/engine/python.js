// Starts Pyodide from the site's own files, and the engine in it.

import { Failure, GameMissing } from "./failure.js";

/**
 * @typedef {(name: string, args: string) => string | Promise<string>} Call Takes and returns JSON.
 */

const NOT_BUILT = "This site was built without the engine, so the page can't check Moves.";
const TOO_OLD = "This browser is too old to run the engine. Update it, or try another.";
const CRASHED = "The engine has stopped. Reload the page.";
const PACKAGES = "/packages";

/**
 * @param {import("./client.js").Config} config
 * @param {(link: string) => Promise<Response>} download
 * @param {(link: string) => object} downloadNow
 * @returns {Promise<Call>}
 */
export async function startPython({ runtime, state, root }, download, downloadNow) {
  if (!runtime) throw new Failure(NOT_BUILT);
  if (!globalThis.WebAssembly || !globalThis.DecompressionStream) throw new Failure(TOO_OLD);
  /** @param {string} link */
  const read = async (link) => (await download(link)).arrayBuffer();
  const [startJson, pyodide, libraries, engine, templates] = await Promise.all([
    download(state).then((response) => response.text()),
    startPyodide(runtime, read),
    ...[runtime.libraries, runtime.engine, runtime.templates].map(read),
  ]);
  const fromZstd = pyodide.runPython(`
    from compression import zstd
    from pyodide.ffi import to_js
    lambda content: to_js(zstd.decompress(content.to_bytes()))
  `);
  for (const archive of [fromZstd(libraries), fromZstd(engine), templates]) {
    pyodide.unpackArchive(archive, "zip", { extractDir: PACKAGES });
  }
  const start = pyodide.runPython(`
    import sys
    sys.path.insert(0, "${PACKAGES}")
    from itlives.browser.startup import start
    start
  `);
  /** @param {string} game */
  const downloadGame = (game) => downloadNow(runtime[game]);
  const call = noticingDownloads(start)(startJson, root, PACKAGES, downloadGame);
  return (name, args) => {
    try {
      return noticingDownloads(call)(name, args);
    } catch (error) {
      // After any other error, such as running out of memory, Pyodide can't be used again.
      if (error instanceof pyodide.ffi.PythonError || error instanceof GameMissing) throw error;
      throw new Failure(CRASHED, { cause: error });
    }
  };
}

/**
 * Wrap a Python function, so that a failed download of a game throws only its own message.
 * @param {(...args: any[]) => any} run
 * @returns {(...args: any[]) => any}
 */
function noticingDownloads(run) {
  return (...args) => {
    try {
      return run(...args);
    } catch (error) {
      const { type, message } = /** @type {Error & {type?: string}} */ (error);
      if (type !== "DownloadError") throw error;
      throw new GameMissing(message.split("DownloadError: ").at(-1)?.trim());
    }
  };
}

/**
 * @param {import("./client.js").Runtime} runtime
 * @param {(link: string) => Promise<ArrayBuffer>} read
 */
async function startPyodide(runtime, read) {
  const [loader, module, wasm, stdlib] = await Promise.all([
    read(runtime.loader).then(importScript),
    read(runtime.module).then(importScript),
    read(runtime.wasm),
    read(runtime.stdlib),
  ]);
  // Pyodide would wait for ever for a program that the browser can't compile.
  if (!WebAssembly.validate(wasm)) throw new Failure(TOO_OLD);
  return loader.loadPyodide({
    createPyodideModule: module.default,
    // Pyodide adds the program's file name to this. After the #, the name makes no difference.
    indexURL: `${addressOf(wasm, "application/wasm")}#/`,
    stdLibURL: addressOf(stdlib, "application/zip"),
    // With no packages listed, Pyodide has nothing to ask another host for.
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
  });
}

/** @param {ArrayBuffer} source */
function importScript(source) {
  return import(addressOf(source, "text/javascript"));
}

/**
 * @param {ArrayBuffer} content
 * @param {string} type
 */
function addressOf(content, type) {
  return URL.createObjectURL(new Blob([content], { type }));
}
