// Drawing that need not hold up a frame in which it would be out of sight.

/** How long the page must have been left alone before the rest is drawn. */
const QUIET_MILLISECONDS = 150;

/** @type {Map<Element, () => void>} */
const waiting = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

/** @param {Element} element */
function show(element) {
  const draw = waiting.get(element);
  forget(element);
  draw?.();
}

/** One to a task, so that a tap can come between. */
function showNext() {
  const [next] = waiting.keys();
  if (!next) return;
  timer = setTimeout(showNext);
  show(next);
}

// This is told after layout and before the paint, so what is in view is drawn in its first frame.
const laidOut = new ResizeObserver((entries) => {
  const inView = entries.filter(({ target }) => {
    const { top, bottom } = target.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  });
  for (const { target } of inView) show(target);
});

/**
 * Calls `draw` once: for the next frame if the element is in view, and otherwise soon after.
 * The element's size must not depend on it.
 * @param {Element} element
 * @param {() => void} draw
 */
export function drawVisibleFirst(element, draw) {
  forget(element);
  waiting.set(element, draw);
  laidOut.observe(element);
  clearTimeout(timer);
  timer = setTimeout(showNext, QUIET_MILLISECONDS);
}

/** @param {Element} element */
export function forget(element) {
  waiting.delete(element);
  laidOut.unobserve(element);
}
