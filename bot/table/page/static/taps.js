// A control that has just appeared, moved or been uncovered takes no tap, since the finger was
// on its way to something else. The keyboard is not held up: it goes by focus, not by place.

const CONTROLS = "button, a, select, summary, details label, [role=option]";
const COVERS = "dialog[open], #offers:not([hidden])";
const SETTLE_MS = 500;
const NEGLIGIBLE_PX = 6;

const places = new WeakMap();
const timers = new WeakMap();

export function guardTaps() {
  // The observer runs after the task that drew and scrolled, and before any scroll event. So a
  // scroll event that finds something moved is the reader's own doing.
  new MutationObserver(() => survey()).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "open"],
  });
  addEventListener("scroll", () => survey({ byReader: true }), true);
  addEventListener("resize", () => survey({ byReader: true }));
  for (const type of ["mousedown", "click"]) addEventListener(type, ignoreIfMoving, true);
}

export function survey({ byReader = false } = {}) {
  const covers = [...document.querySelectorAll(COVERS)];
  for (const control of document.querySelectorAll(CONTROLS)) {
    const box = control.getBoundingClientRect();
    const isCovered = covers.some((cover) => !cover.contains(control) && overlap(cover, box));
    const place = box.width && !isCovered && control.checkVisibility() ? box : null;
    const before = places.get(control);
    places.set(control, place);
    const isSteady = before && place && Math.hypot(place.x - before.x, place.y - before.y) <= NEGLIGIBLE_PX;
    if (place && !isSteady && !byReader) hold(control);
  }
}

function overlap(element, box) {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return left < box.right && box.left < right && top < box.bottom && box.top < bottom;
}

function hold(control) {
  control.toggleAttribute("data-moving", true);
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(() => control.removeAttribute("data-moving"), SETTLE_MS));
}

function ignoreIfMoving(event) {
  const isTap = event.detail > 0;
  if (!isTap || !event.target.closest("[data-moving]")) return;
  event.preventDefault();
  event.stopPropagation();
}
