// No control takes a tap that was meant for what it replaced.
//
// For a moment after a tap, any other control that comes to lie under that spot lets taps pass it by.
// The control that was tapped, and controls anywhere else, answer at once.

/** Longer than the gap of a double tap, and shorter than it takes to read something new and aim. */
const MOMENT_MS = 550;
const CONTROLS = "button, a, summary, input, textarea, label";

/** A board counts as one control. @type {(element: Element | null) => Element | undefined} */
const controlAt = (element) => element?.closest("[data-board]") ?? element?.closest(CONTROLS) ?? undefined;

/** A browser gives a tap that falls between controls to one that is this near, in pixels. */
const REACH = 12;
const AROUND = [[-REACH, 0], [REACH, 0], [0, -REACH], [0, REACH]];

/** @type {(x: number, y: number) => (Element | undefined)[]} */
const controlsAround = (x, y) => AROUND.map(([across, down]) => controlAt(document.elementFromPoint(x + across, y + down)));

/** @type {{ x: number, y: number, control: Element, neighbours: (Element | undefined)[], moment: Animation } | undefined} */
let tap;
const changes = new MutationObserver(guard);

/** @returns {void} */
function guard() {
  if (!tap) return;
  const { x, y, neighbours } = tap;
  const under = controlAt(document.elementFromPoint(x, y));
  const exposed = under ? [under] : controlsAround(x, y).filter((control) => !neighbours.includes(control));
  const remaining = MOMENT_MS - Number(tap.moment.currentTime);
  for (const control of exposed) {
    // An animation ends by itself, and changes no markup.
    if (control && control !== tap.control && remaining > 0) control.animate({ pointerEvents: ["none", "none"] }, remaining);
  }
}

/** @returns {void} */
function guardEachFrame() {
  if (tap?.moment.playState !== "running") {
    tap = undefined;
    return changes.disconnect();
  }
  guard();
  requestAnimationFrame(guardEachFrame);
}

/** Whether a press at this spot comes so soon after a tap there that it may be the same gesture. @type {(x: number, y: number) => boolean} */
export const isEcho = (x, y) => tap !== undefined && Math.hypot(x - tap.x, y - tap.y) < 32;

addEventListener(
  "pointerup",
  ({ target, clientX: x, clientY: y }) => {
    const control = controlAt(target instanceof Element ? target : null);
    if (!control) return;
    if (!tap) requestAnimationFrame(guardEachFrame);
    tap = { x, y, control, neighbours: control.matches("[data-board]") ? [] : controlsAround(x, y), moment: document.documentElement.animate(null, MOMENT_MS) };
    // Looking costs a layout, which a move on the board leaves to the next frame.
    if (control.matches("[data-board]")) changes.disconnect();
    else changes.observe(document.body, { childList: true, subtree: true });
  },
  true,
);
