// No control takes a tap that was meant for what it replaced.
//
// For a moment after a tap, any other control that comes to lie under that spot lets taps pass it by.
// The control that was tapped, and controls anywhere else, answer at once.

/** Longer than the gap of a double tap, and shorter than it takes to read something new and aim. */
const MOMENT_MS = 550;
/** A card or a sheet has risen within this many frames, on the quickest screens too. */
const FRAMES = 30;
/** A browser gives a tap that falls between controls to one that is this near, in pixels. */
const REACH = 12;
/** The two taps of a double tap are at most this far apart. */
const SPREAD = 32;

const BOARD = "[data-board]";
const CONTROLS = "button, a, summary, input, textarea, label, .boards tr";

/** A board counts as one control. @type {(target: EventTarget | null) => Element | undefined} */
const controlOf = (target) => (target instanceof Element && (target.closest(BOARD) ?? target.closest(CONTROLS))) || undefined;

/** @type {(x: number, y: number) => (Element | undefined)[]} */
const controlsAround = (x, y) =>
  [[-REACH, 0], [REACH, 0], [0, -REACH], [0, REACH]].map(([across, down]) => controlOf(document.elementFromPoint(x + across, y + down)));

/** @type {{ x: number, y: number, control: Element, neighbours: (Element | undefined)[], moment: Animation } | undefined} */
let tap;
const changes = new MutationObserver(guard);

/** Whether a press at this spot comes so soon after a tap there that it may be the same gesture. @type {(x: number, y: number) => boolean} */
export const isEcho = (x, y) => tap !== undefined && Math.hypot(x - tap.x, y - tap.y) < SPREAD;

/** A board that now shows another position is no longer the one that was tapped. @returns {void} */
export function ignoreSecondTap() {
  if (tap) tap.control = document.body;
}

/** @returns {void} */
function guard() {
  if (!tap) return;
  const { x, y, neighbours } = tap;
  const element = document.elementFromPoint(x, y);
  const under = controlOf(element);
  const exposed = under ? [under] : controlsAround(x, y).filter((control) => !neighbours.includes(control));
  const remaining = Math.max(0, MOMENT_MS - Number(tap.moment.currentTime));
  for (const control of exposed) {
    if (control === tap.control) continue;
    // The rest of a board stays in play. An animation ends by itself, and changes no markup.
    const part = control?.matches(BOARD) ? element?.closest("[role=gridcell]") : control;
    part?.animate({ pointerEvents: ["none", "none"] }, remaining);
  }
}

/** Follows what slides into place. @type {(frames: number) => void} */
function guardEachFrame(frames) {
  if (frames === 0 || !tap) return;
  guard();
  requestAnimationFrame(() => guardEachFrame(frames - 1));
}

/** @returns {void} */
function stopGuarding() {
  tap = undefined;
  changes.disconnect();
}

/** Keeps an echo from a board that was not tapped, since a canvas has no parts to guard. @type {(event: MouseEvent) => boolean} */
function swallow(event) {
  const control = controlOf(event.target);
  const isMisplaced = Boolean(control?.matches(BOARD)) && control !== tap?.control && isEcho(event.clientX, event.clientY);
  if (isMisplaced) event.stopPropagation();
  return isMisplaced;
}

/** A press that has reached a control is meant, and must not lose its release. @type {(event: PointerEvent) => void} */
function onPress(event) {
  if (!swallow(event) && controlOf(event.target)) stopGuarding();
}

/** @type {(event: PointerEvent) => void} */
function onRelease(event) {
  const [control, x, y] = [controlOf(event.target), event.clientX, event.clientY];
  if (!control || swallow(event)) return;
  const isBoard = control.matches(BOARD);
  const moment = document.documentElement.animate(null, MOMENT_MS);
  moment.onfinish = () => tap?.moment === moment && stopGuarding();
  tap = { x, y, control, moment, neighbours: isBoard ? [] : controlsAround(x, y) };
  requestAnimationFrame(() => guardEachFrame(FRAMES));
  // Looking costs a layout, which a move on the board leaves to the next frame.
  if (!isBoard) changes.observe(document.body, { childList: true, subtree: true });
}

addEventListener("pointerdown", onPress, true);
addEventListener("pointerup", onRelease, true);
addEventListener("click", swallow, true);
