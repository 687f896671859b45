/** Return random bytes, as two hex digits each. */
export function randomDigits(count = 32) {
  const bytes = crypto.getRandomValues(new Uint8Array(count));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
