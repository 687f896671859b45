// Seals as envelopes.py does: HPKE with X25519, HKDF-SHA256 and AES-128-GCM.

const INSTEAD = 'or write this Move with "itlives move".';

const fromHex = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));

/** In base64. An error's message is for the player. */
export async function seal({ key, binding }, text) {
  if (!isSecureContext) {
    throw new Error(`A browser seals orders only on a secure page. Open this one with https, ${INSTEAD}`);
  }
  const hpke = await import("../vendor/hpke-1.1.7.js").catch(() => {
    throw new Error(`The code that seals orders could not be loaded. Load this page again, ${INSTEAD}`);
  });
  try {
    const suite = new hpke.CipherSuite(hpke.KEM_DHKEM_X25519_HKDF_SHA256, hpke.KDF_HKDF_SHA256, hpke.AEAD_AES_128_GCM);
    const recipient = await suite.DeserializePublicKey(fromHex(key));
    const { encapsulatedSecret, ciphertext } = await suite.Seal(recipient, text, { info: fromHex(binding) });
    return btoa(String.fromCharCode(...encapsulatedSecret, ...ciphertext));
  } catch {
    throw new Error(`This browser can't seal orders, which takes X25519. Use a newer one, ${INSTEAD}`);
  }
}
