/** Scales, and the frame of a chart, as shapes of the export drawing model. */
import { line, text, textWidth } from '../exports/drawing.js';
import { number } from '../messages/format.js';

/** @import { Shape } from '../exports/drawing.js' */

/**
 * @typedef {object} Axis
 * @property {string} label
 * @property {number[]} values All that it must hold.
 * @property {boolean} [log]
 * @property {boolean} [whole] Ticks fall on whole numbers.
 * @property {boolean} [fromZero]
 */

export const LABEL_SIZE = 12;

/**
 * Round numbers that span an axis's values, about `most` of them at most.
 * @param {Axis} axis
 * @param {number} most
 */
function ticksOf({ values, log, whole, fromZero }, most) {
  const held = values.length > 0 ? values : [1];
  const [least, greatest] = [Math.min(...held), Math.max(...held)];
  if (log) {
    const first = Math.floor(Math.log10(Math.max(least, 1)));
    const span = Math.max(Math.ceil(Math.log10(Math.max(greatest, 1))) - first, 1);
    const stride = Math.ceil(span / most);
    return Array.from({ length: Math.ceil(span / stride) + 1 }, (_, i) => 10 ** (first + i * stride));
  }
  const low = fromZero ? 0 : least;
  const rough = Math.max((greatest - low || 1) / most, whole ? 1 : 0.001);
  const decade = 10 ** Math.floor(Math.log10(rough));
  const stride = decade * ([1, 2, 5].find((factor) => factor * decade >= rough) ?? 10);
  const first = Math.floor(low / stride + 1e-9);
  const count = Math.max(Math.ceil(greatest / stride - 1e-9) - first, 1);
  return Array.from({ length: count + 1 }, (_, i) => (first + i) * stride);
}

/**
 * @param {Axis} axis
 * @param {number} from The position of its least tick.
 * @param {number} to
 * @param {number} spacing The least room between ticks.
 */
export function scaleOf(axis, from, to, spacing) {
  const ticks = ticksOf(axis, Math.max(2, Math.floor(Math.abs(to - from) / spacing)));
  const stretch = (/** @type {number} */ value) => (axis.log ? Math.log10(Math.max(value, 1)) : value);
  const [low, high] = [stretch(ticks[0]), stretch(ticks[ticks.length - 1])];
  const at = (/** @type {number} */ value) => from + ((stretch(value) - low) / (high - low)) * (to - from);
  return { ticks, at };
}

/** @param {number} value */
const tickText = (value) =>
  value < 1e4 ? number(value) : value.toLocaleString('en', { notation: 'compact', maximumSignificantDigits: 3 });

/**
 * An axis along the bottom, which takes 42 px below `y`.
 * @param {string} label
 * @param {ReturnType<typeof scaleOf>} scale
 * @param {number} y
 * @returns {Shape[]}
 */
export function bottomAxis(label, { ticks, at }, y) {
  const [left, right] = [at(ticks[0]), at(ticks[ticks.length - 1])];
  return [
    line([[left, y], [right, y]]),
    ...ticks.flatMap((tick) => [
      line([[at(tick), y], [at(tick), y + 4]]),
      text(at(tick), y + 14, tickText(tick), { size: 11, fill: 'muted' }),
    ]),
    text((left + right) / 2, y + 32, label, { size: LABEL_SIZE }),
  ];
}

/**
 * Two axes with their labels, and the scales to draw within them.
 * @param {{ x: Axis, y: Axis, width: number, height: number }} chart
 */
export function frame({ x, y, width, height }) {
  const [top, bottom, right] = [32, height - 42, width - 18];
  const vertical = scaleOf(y, bottom, top, 28);
  const left = 16 + Math.max(...vertical.ticks.map((tick) => textWidth(tickText(tick), 11)));
  const horizontal = scaleOf(x, left + 8, right, 34);
  const shapes = [
    text(2, 11, y.label, { size: LABEL_SIZE, anchor: 'start', bold: true }),
    ...vertical.ticks.flatMap((tick) => [
      line([[left, vertical.at(tick)], [right, vertical.at(tick)]], { stroke: 'tray' }),
      text(left - 6, vertical.at(tick), tickText(tick), { size: 11, anchor: 'end', fill: 'muted' }),
    ]),
    ...bottomAxis(x.label, horizontal, bottom),
  ];
  return { shapes, atX: horizontal.at, atY: vertical.at };
}

/**
 * Breaks a label into lines that fit, after its commas.
 * @param {string} label
 * @param {number} width
 */
export function wrapped(label, width) {
  const lines = [''];
  for (const part of label.split(/(?<=, |，)/)) {
    const last = lines.length - 1;
    if (lines[last] && textWidth(lines[last] + part, LABEL_SIZE) > width) lines.push(part);
    else lines[last] += part;
  }
  return lines;
}
