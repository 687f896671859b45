/**
 * Put the search box and the colour switch where this script's tag is.
 *
 * Neither works without JavaScript, and their markup is 5 kB. So the thousands of pages that are
 * not in the menu share one copy: site/plugin.py adds a call with the HTML to the end of this file.
 * The script must not be deferred, because Material looks for both as soon as its own script runs.
 *
 * @param {string} html The output of theme/partials/header-tools.html.
 */
// biome-ignore lint/correctness/noUnusedVariables: the plugin adds the call.
function insertHeaderTools(html) {
  // Unlike innerHTML, this runs Material's inline script, which restores the reader's colours.
  const tools = document.createRange().createContextualFragment(html);
  document.currentScript?.replaceWith(tools);
}
