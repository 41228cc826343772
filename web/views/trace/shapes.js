/** The nodes and edges of a search tree as shapes, for the screen and for exported figures alike. */
import { boardShapes, boardSize } from '../../exports/board-figure.js';
import { line, rect, text, textWidth } from '../../exports/drawing.js';
import { number } from '../../messages/format.js';
import { nodeName, sampleNodes, shownValues, stateCode } from './snapshot.js';

/** @import { Paint, Shape } from '../../exports/drawing.js' */
/** @import { Trace } from '../../solver/trace.js' */
/** @import { NodeState, Snapshot } from './snapshot.js' */

const CELL = 16;
const LABEL = { size: 12, line: 12.4, gap: 4 };

/**
 * The frame of a node in each state. They differ in line as well as in colour, and the two kinds of
 * discarded node are also struck through.
 * @type {Record<NodeState, Paint>}
 */
const FRAMES = {
  open: { fill: 'tint', stroke: 'accent', strokeWidth: 1.25, dashed: true },
  closed: { fill: 'tray', stroke: 'muted', strokeWidth: 1.25 },
  solution: { fill: 'tint', stroke: 'accent', strokeWidth: 2.75 },
  dropped: { fill: 'paper', stroke: 'rule' },
  removed: { fill: 'tray', stroke: 'rule' },
};

/** @type {Record<NodeState, Paint>} The edge from a node's parent. */
export const EDGES = {
  open: { stroke: 'muted' },
  closed: { stroke: 'muted' },
  solution: { stroke: 'accent', strokeWidth: 2.75 },
  dropped: { stroke: 'rule', dashed: true },
  removed: { stroke: 'rule' },
};

/**
 * The size of a node's board, and the distance between columns and between rows.
 * A node's point is the middle of its board, and its labels are to the right.
 * @param {Trace} trace
 */
export function nodeMetrics(trace) {
  const { width, height } = boardSize(trace.result.goal, CELL);
  const widths = sampleNodes(trace).flatMap((id) => labels(trace, id).map((label) => textWidth(label, LABEL.size)));
  const labelWidth = Math.max(...widths) + LABEL.gap + 2;
  return { width, height, labelWidth, column: width + labelWidth + 8, row: Math.max(height, 4 * LABEL.line) + 21 };
}

/** @typedef {ReturnType<typeof nodeMetrics>} Metrics */

/** @param {Trace} trace @param {number} id */
const labels = (trace, id) => [
  nodeName(id),
  ...shownValues(trace).map((key) => `${key} ${number(trace.columns.nodes[key][id], 2)}`),
];

/**
 * A node's frame alone, as the legend and a distant view show it.
 * @param {NodeState} state
 * @param {boolean} isReopened
 * @param {{ x: number, y: number, width: number, height: number }} box About its middle.
 * @param {Shape[]} [content]
 * @returns {Shape[]}
 */
export function frameShapes(state, isReopened, { x, y, width, height }, content = []) {
  const [left, top] = [x - width / 2, y - height / 2];
  const ring = rect(left - 3, top - 3, width + 6, height + 6, { radius: 5, stroke: 'accent' });
  const strike = line([[left, top + height], [left + width, top]], { stroke: 'muted' });
  return [
    ...(isReopened ? [ring] : []),
    rect(left, top, width, height, { radius: Math.min(2.5, width / 6), ...FRAMES[state] }),
    ...content,
    ...(state === 'dropped' || state === 'removed' ? [strike] : []),
  ];
}

/**
 * @param {Snapshot} snapshot
 * @param {number} id
 * @param {Metrics} metrics
 * @returns {Shape[]}
 */
export function nodeShapes(snapshot, id, { width, height }, x = 0, y = 0) {
  const { board, tile } = snapshot.trace.node(id);
  const state = snapshot.state(id);
  const faded = state === 'dropped' || state === 'removed';
  const [left, top] = [x - width / 2, y - height / 2];
  const marked = faded ? undefined : (tile ?? undefined);
  const [, ...tiles] = boardShapes(board, { x: left, y: top, cell: CELL, marked, faded });
  const box = { x, y, width: width + 2, height: height + 2 };

  const written = labels(snapshot.trace, id).map((label, i, all) => {
    const isPriority = i === all.length - 1 && !faded;
    const style = { size: LABEL.size, anchor: /** @type {const} */ ('start'), bold: isPriority };
    const at = top + (i + 0.5) * LABEL.line;
    return text(left + width + LABEL.gap + 1, at, label, { ...style, fill: faded || i === 0 ? 'muted' : 'ink' });
  });
  const order = snapshot.order(id);
  const badge = order === undefined ? [] : badgeShapes(order, left + 1, top - 6);
  return [...frameShapes(state, snapshot.isReopened(id), box, tiles), ...written, ...badge];
}

/**
 * The order in which a node was selected.
 * @param {number} order
 * @param {number} x
 * @param {number} y
 */
function badgeShapes(order, x, y) {
  const width = Math.max(15, textWidth(String(order), 10) + 6);
  return [
    rect(x - width / 2, y - 7.5, width, 15, { radius: 7.4, fill: 'ink' }),
    text(x, y, order, { size: 10, bold: true, fill: 'paper' }),
  ];
}

/**
 * The key to a tree: for each kind of node, the code of its name and a sample about a point.
 * @param {Trace} trace
 * @returns {{ code: string, sample: (x: number, y: number) => Shape[] }[]}
 */
export function legend(trace) {
  const kinds = new Set(trace.kinds.filter((_, kind) => trace.columns.steps.kind.includes(kind)));
  const reopens = kinds.has('replace') || kinds.has('reopen');
  /** @param {NodeState} state */
  const entry = (state, isReopened = false) => ({
    code: isReopened ? 'state-reopened' : stateCode(trace, state),
    sample: (/** @type {number} */ x, /** @type {number} */ y) =>
      frameShapes(state, isReopened, { x, y, width: 13, height: 13 }),
  });
  return [
    entry('open'),
    entry('closed'),
    ...(kinds.has('drop') || kinds.has('over-bound') ? [entry('dropped')] : []),
    ...(reopens ? [entry('open', true)] : []),
    ...(reopens || kinds.has('forget') ? [entry('removed')] : []),
    ...(trace.path.length > 0 ? [entry('solution')] : []),
    { code: 'legend-order', sample: (x, y) => badgeShapes(1, x, y) },
  ];
}
