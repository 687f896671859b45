/**
 * Copy something private, or select it if the browser won't copy. Return what to tell the player.
 * @param {string} noun
 * @param {string} text
 * @param {Element} shown Where the page shows it.
 * @param {string} shownNoun What is shown there, if that is only a part of the text.
 */
export async function copyOrSelect(noun, text, shown, shownNoun = noun) {
  if (shown instanceof HTMLInputElement) shown.select();
  else getSelection()?.selectAllChildren(shown);
  try {
    await navigator.clipboard.writeText(text);
    return `The ${noun} is copied. Keep it somewhere private.`;
  } catch {
    return `The ${shownNoun} is selected. Copy it yourself, and keep it somewhere private.`;
  }
}
