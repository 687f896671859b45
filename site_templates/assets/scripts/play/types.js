// The types that the Play page's scripts share.

/**
 * @typedef {Record<string, string | string[]>} Values The values of a form's controls, by name.
 * @typedef {Record<string, any>} Keys A Move's keys, as `move-file.js` writes them.
 *
 * @typedef {object} Move One item in the outbox.
 * @property {string} title
 * @property {Keys} keys
 * @property {Keys[]} [further] More Moves, which stand or fall with the first.
 * @property {string} said A summary of its keys.
 * @property {string} [place] The decision that it is for. A newer Move for it replaces this one.
 *
 * @typedef {object} Store
 * @property {(key: string) => any} get
 * @property {(key: string, value: unknown) => boolean} set Returns whether the browser stored it.
 *
 * @typedef {Store & {forTab: Store & {clear: () => void}}} Storage
 *   `forTab` is emptied when the tab is closed.
 *
 * @typedef {object} Outbox Where a form sends its Move. In practice, that plays it at once.
 * @property {(move: Move, first?: Move) => Promise<string>} add Returns what to tell the player.
 *   In practice that is why the Move was refused, or nothing if it was played.
 * @property {(place: string, news?: string) => unknown} withdraw
 * @property {Move[]} moves All that are queued, whether or not they were handed over.
 * @property {Move[]} draft Those that were not handed over.
 * @property {boolean} [isPractice]
 * @property {(move: string) => string} [pathFor] The file that a Move of this name would go in.
 *
 * @typedef {object} Context What a panel's or a widget's `attach` is given.
 * @property {import("../engine/client.js").Engine} engine
 * @property {string} login Who is playing now. A newcomer may correct their login.
 * @property {Storage} storage
 * @property {Outbox} outbox
 * @property {(callback: () => void) => void} onChange Calls back when the queue or the state
 *   changes, for as long as the element is on the page.
 * @property {() => Promise<void>} refresh Draws the panels and the menu again.
 * @property {import("./form.js").MoveForm} [form] Only for a widget.
 */

export {};
