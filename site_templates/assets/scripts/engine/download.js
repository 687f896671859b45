// Downloads the engine's files. Each has a hash in its name, so no cache can mix up two builds.

import { Failure } from "./failure.js";

const OUTDATED = "The site has changed since this page was loaded. Reload the page.";
export const INTERRUPTED =
  "The engine could not be downloaded. Check your connection, and reload the page.";
const TIME_LIMIT_MS = 30_000;

/**
 * Fetch a file while Python waits, since an import can't be paused. Only a worker may do this.
 * The status is 0 if there was no answer.
 * @param {URL} url
 * @returns {{status: number, content: ArrayBuffer}}
 */
export function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.timeout = TIME_LIMIT_MS;
  try {
    request.send();
  } catch {
    // The status says so.
  }
  return { status: request.status, content: request.response ?? new ArrayBuffer(0) };
}

/**
 * Return the content of a gzip file.
 * @param {URL} url
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function download(url, options) {
  const response = await fetch(url, options).catch(() => null);
  if (response?.status === 404) throw new Failure(OUTDATED);
  const content = response?.ok && (await response.blob().catch(() => null));
  if (!content) throw new Failure(INTERRUPTED);
  // Some servers label a .gz file so that the browser has already unpacked it.
  const [first, second] = new Uint8Array(await content.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return new Response(content);
  return new Response(content.stream().pipeThrough(new DecompressionStream("gzip")));
}
