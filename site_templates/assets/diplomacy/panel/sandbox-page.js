// The sandbox's own page.

import { startEngine } from "../../scripts/engine/client.js";
import { memory } from "../../scripts/memory.js";
import { find } from "../../scripts/play/dom.js";
import { Board } from "./board.js";
import { Sandbox } from "./sandbox.js";

const root = find(document, "sandbox");
const page = JSON.parse(root.dataset.sandbox);
const sandbox = new Sandbox(root, startEngine(page.engine), memory(page.ledger), page.position);
const board = new Board(root, sandbox);
sandbox.listen(board);
board.redraw();
