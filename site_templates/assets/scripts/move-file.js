// Writes a Move file. It knows YAML and the naming of files, and nothing of any game.

// The engine reads every scalar as text, so only YAML's own signs and a closing full stop need quotes.
const BARE = /^[A-Za-z0-9]([A-Za-z0-9 _.'+<>=-]*[A-Za-z0-9_'])?$/;
// What YAML forbids or takes for a line's end, and what would be undone as a phone's typography.
const UNSEEN = /[\x7f-\xa0\u1680\u2000-\u200f\u2028-\u202f\u205f-\u2069\u3000\ufeff\ufffe\uffff]/g;
const HALF_A_PAIR = /\p{Surrogate}/gu;

function scalar(text) {
  if (BARE.test(text)) return text;
  const escaped = (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(text.replace(HALF_A_PAIR, "\ufffd")).replace(UNSEEN, escaped);
}

// The player's own YAML, under its key. Each piece that is pasted in may have that key already,
// and the first may have the rest of a Move before it.
function nested(key, yaml) {
  const text = yaml.replace(HALF_A_PAIR, "\ufffd").replace(/\r\n|[\r\x85\u2028\u2029]/g, "\n");
  const parts = text.split(new RegExp(`^${key}:[ \t]*$`, "m"));
  const isWholeMove = parts.length > 1 && /^move:/m.test(parts[0]);
  const pieces = parts.slice(isWholeMove ? 1 : 0).filter((piece) => piece.trim());
  const indented = (piece) => {
    const lines = piece.replace(/^\s*\n/, "").trimEnd().split("\n");
    const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
    return lines.map((line) => `\n  ${line.slice(margin)}`.replace(/ +$/, "")).join("");
  };
  return pieces.map(indented).join("");
}

const item = (value) =>
  typeof value === "string" ? scalar(value) : Object.entries(value).map(([key, text]) => `${key}: ${scalar(text)}`).join("\n    ");

function written(key, value) {
  if (Array.isArray(value)) return value.map((each) => `\n  - ${item(each)}`).join("");
  return typeof value === "string" ? ` ${scalar(value)}` : nested(key, value.yaml);
}

/** Each Move is an object whose values are text, a list of texts or of flat objects, or `{yaml}`. */
export function fileText(player, moves) {
  const document = (keys) =>
    Object.entries({ player, ...keys })
      .map(([key, value]) => `${key}:${written(key, value)}\n`)
      .join("");
  return moves.map(document).join("---\n");
}

/** As `itlives move` names them, so that they sort by time and can't collide. */
export function newPath(move) {
  const [year, month, day, ...time] = new Date().toISOString().match(/\d+/g);
  const random = [...crypto.getRandomValues(new Uint8Array(6))];
  const hex = random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return `moves/${year}/${month}/${day}/${time.join("")}-${move}-${hex}.yml`;
}
