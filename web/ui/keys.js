/**
 * Keeps a key that we have used from also scrolling the host page or turning its slides.
 * @param {KeyboardEvent} event
 */
export function claimKey(event) {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Has the left and right arrows move along a row of things.
 * @param {KeyboardEvent} event
 * @param {number} from
 * @param {(to: number) => void} move `to` may be one past either end.
 */
export function moveByKey(event, from, move) {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!by || event.altKey || event.ctrlKey || event.metaKey) return;
  claimKey(event);
  move(from + by);
}
