// The keyboard on the field. The field is one stop for Tab, and the arrow keys move within it.

const WIDTH = 8;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * The squares from the top left, row by row.
 * @param {Element} root
 */
const squaresIn = (root) =>
  /** @type {SVGElement[]} */ ([...root.querySelectorAll("[data-square]")]);

/**
 * Make `square` the field's stop for Tab. Without one, keep the stop or take the bottom left.
 * @param {Element} root
 * @param {Element | null} square
 */
export function setTabStop(root, square = null) {
  const all = squaresIn(root);
  const stop = square ?? root.querySelector("[data-square][tabindex='0']") ?? all.at(-WIDTH);
  for (const each of all) each.setAttribute("tabindex", each === stop ? "0" : "-1");
}

/**
 * @param {Element} root
 * @param {SVGElement} square
 * @param {KeyboardEvent} event
 */
export function pressOnSquare(root, square, event) {
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    square.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  } else if (event.key in ARROWS) {
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const all = squaresIn(root);
    const index = all.indexOf(square);
    const column = (index % WIDTH) + across;
    if (column >= 0 && column < WIDTH) all[index + across + down * WIDTH]?.focus();
  }
}
