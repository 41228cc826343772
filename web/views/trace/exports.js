/** The tree and the tables of a trace, as they stand at the step on screen. */
import { line, text, textWidth } from '../../exports/drawing.js';
import { figureExport, tableExport } from '../../exports/formats.js';
import { pacer } from '../../pacer.js';
import { number } from '../../messages/format.js';
import { isBestFirst, isIterative } from '../../rules/rules.js';
import { summarize } from '../../rules/summary.js';
import { movePhrase } from './narration.js';
import { EDGES, frameShapes, legend, nodeMetrics, nodeShapes } from './shapes.js';
import { boardText, nodeName, shownValues, stateCode } from './snapshot.js';

/** @import { Drawing, Point, Shape } from '../../exports/drawing.js' */
/** @import { Table } from '../../exports/table.js' */
/** @import { Component } from '../../ui/component.js' */
/** @import { Snapshot } from './snapshot.js' */

/** Past these, an export is of no use to a reader, and TeX runs out of memory or of page. */
const MOST = { tiles: 3000, outline: 2500, selections: 2000, listed: 80, nodes: 20_000 };

/** A tree with too many tiles for its boards is drawn in outline, to these measures. */
const OUTLINE = { width: 5, height: 5, labelWidth: 0, column: 7, row: 56 };

/** @param {Component} host @param {Snapshot} snapshot */
export const traceExports = (host, snapshot) => [
  figureExport(host.t('export-tree'), 'search-tree', () => treeFigure(host, snapshot)),
  tableExport(host.t('export-lists'), 'open-closed', () => listsTable(host, snapshot)),
  tableExport(host.t('export-nodes'), 'nodes', () => nodesTable(host, snapshot)),
];

/**
 * @param {Component} host
 * @param {Snapshot} snapshot
 * @returns {Drawing}
 */
function treeFigure(host, snapshot) {
  const { trace, first, end, extent } = snapshot;
  if (extent.count > MOST.outline) {
    throw new Error(host.t('export-too-many-nodes', { count: extent.count, most: MOST.outline }));
  }
  const hasBoards = extent.count * trace.tiles(0).length <= MOST.tiles;
  const outlineRow = Math.max(8, Math.min(OUTLINE.row, 900 / extent.depth));
  const metrics = hasBoards ? nodeMetrics(trace) : { ...OUTLINE, row: outlineRow };
  const margin = 10;
  const title = summarize(trace.rules, host.language);
  const treeWidth = (extent.right - extent.left) * metrics.column + metrics.width + metrics.labelWidth;
  const treeBottom = margin + 16 + extent.depth * metrics.row + Math.max(metrics.height, hasBoards ? 50 : 0);
  const key = keyShapes(host, legend(trace).slice(0, hasBoards ? undefined : -1), margin, treeBottom + 26);
  const width = Math.max(treeWidth + margin, key.right, margin + textWidth(title, 12)) + margin;

  const { g, parent } = trace.columns.nodes;
  /** @type {(id: number, down?: number) => Point} */
  const point = (id, down = 0) => [
    (width - treeWidth + metrics.width) / 2 + (snapshot.columns[id - first] - extent.left) * metrics.column,
    margin + 16 + g[id] * metrics.row + ((1 + down) * metrics.height) / 2,
  ];
  const ids = Array.from({ length: end - first }, (_, i) => first + i).filter((id) => snapshot.has(id));
  /** @param {number} id */
  const edge = (id) => (parent[id] < 0 ? [] : line([point(parent[id], 1), point(id, -1)], EDGES[snapshot.state(id)]));
  /** @param {number} id */
  const node = (id) => {
    const [x, y] = point(id);
    if (hasBoards) return nodeShapes(snapshot, id, metrics, x, y);
    return frameShapes(snapshot.state(id), snapshot.isReopened(id), { ...metrics, x, y });
  };
  const shapes = [
    ...ids.flatMap(edge),
    ...ids.flatMap(node),
    ...key.shapes,
    text(margin, treeBottom + 50, title, { anchor: 'start', fill: 'muted' }),
  ];
  return { title, width, height: treeBottom + 58 + margin, shapes };
}

/**
 * A legend, in one line.
 * @param {Component} host
 * @param {ReturnType<typeof legend>} entries
 * @param {number} left
 * @param {number} y
 */
function keyShapes(host, entries, left, y) {
  /** @type {Shape[]} */
  const shapes = [];
  let right = left;
  for (const { code, sample } of entries) {
    shapes.push(...sample(right + 8, y), text(right + 22, y, host.t(code), { anchor: 'start' }));
    right += 40 + textWidth(host.t(code), 12);
  }
  return { shapes, right };
}

/**
 * The table of a hand trace: a row for the start, and one for each node selected, with the lists after its turn.
 * An iterative search has no such lists, so it shows its bound and its path.
 * @param {Component} host
 * @param {Snapshot} snapshot
 * @returns {Promise<Table>}
 */
async function listsTable(host, { trace, step, event }) {
  if (event.selected > MOST.selections) {
    throw new Error(host.t('export-too-many-rows', { count: event.selected, most: MOST.selections }));
  }
  const { rules, columns: { nodes } } = trace;
  const selections = Array.from({ length: step + 1 }, (_, i) => i).filter((i) => trace.kind(i) === 'select');
  const named = (/** @type {number} */ id) => nodeName(id) + (isBestFirst(rules) ? `(${number(nodes.f[id])})` : '');
  /** The head of a list, or its tail. @param {number[]} ids @param {(id: number) => string} name */
  const written = (ids, name, keepsTail = false) => {
    const more = ids.length > MOST.listed ? [`(+${ids.length - MOST.listed})`] : [];
    const kept = (keepsTail ? ids.slice(-MOST.listed) : ids.slice(0, MOST.listed)).map(name);
    return (keepsTail ? [...more, ...kept] : [...kept, ...more]).join(' ');
  };
  /** The lists just before the selection with this index. @param {number} index */
  const lists = (index) => {
    const before = (selections[index] ?? step + 1) - 1;
    return [written(trace.open(before), named), written(trace.closed(before), nodeName, true)];
  };

  const deepens = isIterative(rules);
  /** @type {Table['rows']} */
  const rows = deepens ? [] : [[0, null, null, ...lists(0)]];
  const pause = pacer();
  for (const [index, at] of selections.entries()) {
    const { node, bound } = trace.step(at);
    const id = /** @type {number} */ (node);
    const state = deepens ? [bound, written(trace.open(at).reverse(), nodeName, true)] : lists(index + 1);
    rows.push([index + 1, nodeName(id), boardText(trace.node(id).board), ...state]);
    await pause();
  }
  const last = deepens ? [host.t('bound'), host.t('list-path')] : [isBestFirst(rules) ? 'OPEN (f)' : 'OPEN', 'CLOSED'];
  return { columns: ['#', host.t('node'), host.t('board'), ...last], rows };
}

/**
 * Says which board each name in the other two exports stands for.
 * @param {Component} host
 * @param {Snapshot} snapshot
 * @returns {Promise<Table>}
 */
async function nodesTable(host, snapshot) {
  const { trace, first, end } = snapshot;
  const most = Math.min(MOST.nodes, Math.floor((25 * MOST.nodes) / trace.tiles(0).length));
  if (end - first > most) throw new Error(host.t('export-too-many-nodes', { count: end - first, most }));
  const values = shownValues(trace);
  const rows = [];
  const pause = pacer();
  for (let id = first; id < end; id++) {
    const node = trace.node(id);
    rows.push([
      nodeName(id), boardText(node.board), node.parent === null ? null : nodeName(node.parent), movePhrase(host, node),
      ...values.map((key) => node[key]), snapshot.order(id), host.t(stateCode(trace, snapshot.state(id))),
    ]);
    await pause();
  }
  const [before, after] = [['node', 'board', 'parent', 'move'], ['count-selected', 'state']];
  return { columns: [...before.map((code) => host.t(code)), ...values, ...after.map((code) => host.t(code))], rows };
}
