// Does the engine's cryptography with WebCrypto, as itlives/browser/web_cipher.py asks for it.
// Seals use HPKE with X25519, HKDF-SHA256 and AES-128-GCM, and notes use AES-128-GCM by itself.
// All bytes come and go in hex.

import { Failure } from "./failure.js";

const QUESTION = '{"$cipher":';
const SENDER_KEY_SIZE = 32;
const INSTEAD = 'or use the "itlives" command.';

/**
 * Make a call, and make it again for as long as it stops to ask questions.
 * @param {import("./python.js").Call} call
 * @param {string} name
 * @param {string} args
 */
export async function callWithCipher(call, name, args) {
  let result = await call(name, args);
  while (result.startsWith(QUESTION)) {
    for (const question of JSON.parse(result).$cipher) {
      await call("cipher.learn", JSON.stringify({ question, ...(await answer(question)) }));
    }
    result = await call(name, args);
  }
  return result;
}

/** @type {ReturnType<typeof loadCipher> | undefined} */
let cipher;

/**
 * @typedef {keyof Awaited<ReturnType<typeof loadCipher>> | "encrypt" | "decrypt"} Name
 * @param {[Name, string, string, string, string]} question
 */
async function answer([name, first, second, third, fourth]) {
  try {
    if (!isSecureContext) {
      throw new Failure(
        `A browser seals and opens orders only on a secure page. Open this one with https, ${INSTEAD}`,
      );
    }
    if (name === "encrypt" || name === "decrypt") {
      return { answer: await useAes(name, first, second, third, fourth) };
    }
    cipher ??= loadCipher();
    return { answer: await (await cipher)[name](first, second, third) };
  } catch (error) {
    const tooOld = `This browser can't seal or open orders, which takes X25519. Use a newer one, ${INSTEAD}`;
    return { failure: error instanceof Failure ? error.message : tooOld };
  }
}

/**
 * Return null for a note that was encrypted with another key or binding.
 * @param {"encrypt" | "decrypt"} action
 * @param {string} data
 * @param {string} key
 * @param {string} nonce
 * @param {string} binding
 */
async function useAes(action, data, key, nonce, binding) {
  const aesKey = await crypto.subtle.importKey("raw", fromHex(key), "AES-GCM", false, [action]);
  const options = { name: "AES-GCM", iv: fromHex(nonce), additionalData: fromHex(binding) };
  try {
    return toHex(new Uint8Array(await crypto.subtle[action](options, aesKey, fromHex(data))));
  } catch (error) {
    if (action === "decrypt") return null;
    throw error;
  }
}

async function loadCipher() {
  const hpke = await import("../../vendor/hpke-1.1.7.js").catch(() => {
    throw new Failure(`The code for seals could not be loaded. Reload the page, ${INSTEAD}`);
  });
  const suite = new hpke.CipherSuite(
    hpke.KEM_DHKEM_X25519_HKDF_SHA256,
    hpke.KDF_HKDF_SHA256,
    hpke.AEAD_AES_128_GCM,
  );
  /** @param {string} key */
  const readPrivateKey = (key) => suite.DeserializePrivateKey(fromHex(key), true);

  /** @type {(text: string, publicKey: string, binding: string) => Promise<string>} */
  async function seal(text, publicKey, binding) {
    const recipient = await suite.DeserializePublicKey(fromHex(publicKey));
    const sealed = await suite.Seal(recipient, fromHex(text), { info: fromHex(binding) });
    return toHex(sealed.encapsulatedSecret) + toHex(sealed.ciphertext);
  }

  /** @type {(seal: string, privateKey: string, binding: string) => Promise<string | null>} */
  async function open(seal, privateKey, binding) {
    const [bytes, key] = [fromHex(seal), await readPrivateKey(privateKey)];
    const [sender, text] = [bytes.slice(0, SENDER_KEY_SIZE), bytes.slice(SENDER_KEY_SIZE)];
    return suite.Open(key, sender, text, { info: fromHex(binding) }).then(toHex, () => null);
  }

  /** @param {string} privateKey */
  async function publicKey(privateKey) {
    const { x = "" } = await crypto.subtle.exportKey("jwk", await readPrivateKey(privateKey));
    const bytes = atob(x.replaceAll("-", "+").replaceAll("_", "/"));
    return toHex(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));
  }

  /** @param {string} key */
  const isUsable = (key) => seal("", key, "").then(Boolean, () => false);

  // Without this trial, a browser that lacks X25519 would call every key and every seal bad.
  const trialKey = "11".repeat(32);
  if ((await open(await seal("01", await publicKey(trialKey), ""), trialKey, "")) !== "01") {
    throw new Error("The trial seal did not open.");
  }
  return { seal, open, publicKey, isUsable };
}

/** @param {string} hex */
function fromHex(hex) {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
}

/** @param {Uint8Array} bytes */
function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
