// The links that send a Move file to the forge, and what the player does after pressing each.

const MAX_MOVES_IN_A_TITLE = 3;

/**
 * @typedef {{path: string, text: string, moves: string[]}} MoveFile
 * @typedef {{link: string, steps: string, isTooLong: boolean}} Way
 */

/**
 * Returns the ways to send a file, with the easiest first.
 * @param {{issue: string | null, file: string}} templates paths that follow the repository's URL
 * @param {string} repository
 * @param {MoveFile} file
 * @param {number} longestLink
 * @returns {Way[]}
 */
export function sendLinks(templates, repository, file, longestLink) {
  const pull = asPullRequest(repository + templates.file, file, longestLink);
  return templates.issue
    ? [asIssue(repository + templates.issue, file, longestLink), pull]
    : [pull];
}

/**
 * The engine reads this format in `admin/moves/issue_text.py`.
 * @param {string} template
 * @param {MoveFile} file
 * @param {number} longestLink
 * @returns {Way}
 */
function asIssue(template, { path, text, moves }, longestLink) {
  const more = moves.length > MAX_MOVES_IN_A_TITLE ? ", ..." : "";
  const title = `Move: ${moves.slice(0, MAX_MOVES_IN_A_TITLE).join(", ")}${more}`;
  // The fence must be longer than any run of backticks in the player's text.
  const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1);
  /** @param {string} content */
  const linkWith = (content) =>
    fill(template, { title, body: `${fence}yaml\n${content}${fence}\n\nFile: \`${path}\`\n` });
  const isTooLong = linkWith(text).length > longestLink;
  const steps = isTooLong
    ? `Press Copy first. Send opens an issue: paste between the ${fence} lines, and create it.`
    : "That opens a filled-in issue. Press Create there, and you are done.";
  return { link: linkWith(isTooLong ? "\n" : text), steps, isTooLong };
}

/**
 * @param {string} template
 * @param {MoveFile} file
 * @param {number} longestLink
 * @returns {Way}
 */
function asPullRequest(template, { path, text }, longestLink) {
  const slash = path.lastIndexOf("/");
  const inFolder = template.replace("{folder}", path.slice(0, slash));
  const isTooLong = fill(inFolder, { path, text }).length > longestLink;
  let steps = "That opens the file, filled in. Commit it, and create the request.";
  if (template.includes("{folder}")) {
    steps = `Press Copy first. Paste into the empty file, and name it ${path.slice(slash + 1)}.`;
  } else if (!template.includes("{text}")) {
    steps = "Press Copy first. Make a fork, and add the file to it under the name below.";
  } else if (isTooLong) {
    steps = "Press Copy first. Paste into the empty file, commit it, and create the request.";
  }
  return { link: fill(inFolder, { path, text: isTooLong ? "" : text }), steps, isTooLong };
}

/**
 * @param {string} template
 * @param {Record<string, string>} values
 */
function fill(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(values[name]));
}
