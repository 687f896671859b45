// Zoom and pan for <il-map>. The map is a box that scrolls, so a finger or the arrow keys pan it
// without help, and the page scrolls on when the map has reached its edge.

const MAX_ZOOM = 6;
const STEP = 1.7;
const DRAG_PIXELS = 5;
/** How wide the drawing must be, in pixels, for smaller names and then for full titles. */
const MEDIUM_DETAIL = 560;
const HIGH_DETAIL = 1000;

/** @typedef {{ x: number, y: number }} Point */

/**
 * The zoom and the scroll of each map by name, so that drawing it again does not move it.
 * @type {Map<string, { zoom: number, left: number, top: number }>}
 */
const views = new Map();

export class ZoomingMap extends HTMLElement {
  zoom = 1;
  #isReady = false;

  get #window() {
    return /** @type {HTMLElement} */ (this.querySelector(".il-map__window"));
  }

  connectedCallback() {
    if (!this.#isReady) this.#listen();
    this.#isReady = true;
    const view = views.get(this.dataset.name ?? "");
    this.#resize(view?.zoom ?? 1);
    if (view) this.#window.scrollTo(view.left, view.top);
  }

  /**
   * Zoom, and keep one point of the screen still: by default, the middle of the map.
   * @param {number} zoom
   * @param {Point} [around]
   */
  zoomTo(zoom, around) {
    const frame = this.#window;
    const box = frame.getBoundingClientRect();
    const x = around ? around.x - box.left : box.width / 2;
    const y = around ? around.y - box.top : box.height / 2;
    const [left, top] = [(frame.scrollLeft + x) / this.zoom, (frame.scrollTop + y) / this.zoom];
    this.#resize(Math.min(MAX_ZOOM, Math.max(1, zoom)));
    frame.scrollTo(left * this.zoom - x, top * this.zoom - y);
    this.#remember();
  }

  /** @param {number} zoom */
  #resize(zoom) {
    this.zoom = zoom;
    this.style.setProperty("--il-zoom", String(zoom));
    this.toggleAttribute("data-zoomed", zoom > 1);
    const width = this.#window.clientWidth * zoom;
    const hasTitles = zoom > 1 && width >= HIGH_DETAIL;
    this.dataset.detail = hasTitles ? "high" : width >= MEDIUM_DETAIL ? "medium" : "low";
  }

  #remember() {
    const { scrollLeft: left, scrollTop: top } = this.#window;
    if (this.isConnected) views.set(this.dataset.name ?? "", { zoom: this.zoom, left, top });
  }

  #listen() {
    const frame = this.#window;
    this.querySelector(".il-map__bar")?.removeAttribute("hidden");
    new ResizeObserver(() => this.#resize(this.zoom)).observe(frame);
    frame.addEventListener("scroll", () => this.#remember());
    this.addEventListener("click", (event) => this.#click(/** @type {Element} */ (event.target)));
    // A pinch on a touchpad arrives as the wheel with Ctrl. The wheel alone scrolls.
    frame.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        const factor = Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 100);
        this.zoomTo(this.zoom * factor, { x: event.clientX, y: event.clientY });
      },
      { passive: false },
    );
    this.#listenForPinch(frame);
    listenForDrag(frame);
  }

  /** @param {Element} target */
  #click(target) {
    const way = target.closest("[data-zoom]")?.getAttribute("data-zoom");
    if (way) this.zoomTo(way === "in" ? this.zoom * STEP : this.zoom / STEP - 0.001);
    const name = target.closest("[data-province]")?.getAttribute("data-province");
    const title = name && this.querySelector(`[data-province="${CSS.escape(name)}"] > title`);
    const caption = this.querySelector(".il-map__caption");
    if (title && caption) caption.textContent = `${title.textContent} (${name})`;
  }

  /** @param {HTMLElement} frame */
  #listenForPinch(frame) {
    /** @type {ReturnType<typeof pinchOf>} */
    let last = null;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      const now = pinchOf(event);
      if (now && event.cancelable) event.preventDefault();
      if (now && last && event.type === "touchmove") {
        frame.scrollBy(last.x - now.x, last.y - now.y);
        this.zoomTo((this.zoom * now.gap) / last.gap, now);
      }
      last = now;
    };
    frame.addEventListener("touchstart", follow, { passive: false });
    frame.addEventListener("touchmove", follow, { passive: false });
  }
}

/**
 * Return the point between two fingers and the gap between them, or null without two.
 * @param {TouchEvent} event
 */
function pinchOf({ touches }) {
  if (touches.length !== 2) return null;
  const [a, b] = [touches[0], touches[1]];
  const gap = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, gap };
}

/**
 * Let a mouse drag the map. The click that ends a drag does not count as a tap.
 * @param {HTMLElement} frame
 */
function listenForDrag(frame) {
  /** @type {Point | null} */
  let last = null;
  let isDragging = false;
  frame.addEventListener("pointerdown", (event) => {
    last = event.pointerType === "mouse" ? { x: event.clientX, y: event.clientY } : null;
    isDragging = false;
  });
  frame.addEventListener("pointermove", (event) => {
    if (event.buttons !== 1) last = null;
    if (!last || frame.scrollWidth <= frame.clientWidth) return;
    const [across, down] = [last.x - event.clientX, last.y - event.clientY];
    if (!isDragging && Math.hypot(across, down) < DRAG_PIXELS) return;
    isDragging = true;
    frame.setPointerCapture(event.pointerId);
    frame.scrollBy(across, down);
    last = { x: event.clientX, y: event.clientY };
  });
  frame.addEventListener("click", (event) => isDragging && event.stopPropagation(), true);
}

customElements.define("il-map", ZoomingMap);
