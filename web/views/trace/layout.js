/** Gives each node of a tree a column. Its row is its depth. */
import { hierarchy, tree } from 'd3-hierarchy';

/**
 * Nodes are numbered from 0 with every child after its parent, and elder siblings first.
 * @typedef {object} Forest
 * @property {Int32Array} parents -1 for a root, and HIDDEN for a leaf that is left out.
 * @property {Int32Array} depths
 */

export const HIDDEN = -2;

/** Up to this many nodes are packed tidily. More than that would not be placed within a frame. */
export const TIDY_NODES = 1500;

/** A large tree whose rows have fewer nodes than this, on average, is a deep one. */
const NARROW_ROW = 15;

/** A row that is deeper or fuller than this is taken to have no room to spare. */
const SPARSE = { depth: 60, nodes: 100 };

/**
 * @param {Forest} forest
 * @returns `columns` is NaN for a hidden node. `room` gives, by depth, the fewest columns between two
 *   nodes there, so that a sparse row can be drawn larger.
 */
export function layOut(forest) {
  const { parents, depths } = forest;
  let [depth, count] = [0, 0];
  for (let i = 0; i < parents.length; i++) {
    if (parents[i] === HIDDEN) continue;
    depth = Math.max(depth, depths[i]);
    count++;
  }
  const columns = new Float32Array(parents.length).fill(NaN);
  if (parents.length <= TIDY_NODES) placeTidily(forest, columns);
  else if (count < NARROW_ROW * depth) placeInRows(forest, columns, depth);
  else placeOverLeaves(forest, columns);

  let [left, right] = [Infinity, -Infinity];
  for (let i = 0; i < columns.length; i++) {
    if (columns[i] < left) left = columns[i];
    if (columns[i] > right) right = columns[i];
  }
  return { columns, extent: { left, right, depth, count }, room: measureRows(depths, columns, depth) };
}

/** @param {Forest} forest @param {Float32Array} columns */
function placeTidily({ parents }, columns) {
  /** @type {Map<number, number[]>} */
  const children = new Map();
  parents.forEach((parent, node) => parent === HIDDEN || children.set(parent, [...(children.get(parent) ?? []), node]));
  const place = /** @type {import('d3-hierarchy').TreeLayout<number>} */ (tree()).nodeSize([1, 1]);
  place.separation((a, b) => (a.depth === 1 ? 2 : a.parent === b.parent ? 1 : 1.1));
  const [, ...placed] = place(hierarchy(-1, (node) => children.get(node))).descendants();
  for (const { data: node, x } of placed) columns[node] = x;
}

/**
 * Lines up the subtrees from left to right. Each node takes `own` places before those of its children,
 * and a leaf takes one.
 * @param {Int32Array} parents
 * @param {0 | 1} own
 */
function spans(parents, own) {
  const sizes = new Int32Array(parents.length);
  for (let node = parents.length - 1; node >= 0; node--) {
    if (parents[node] === HIDDEN) continue;
    sizes[node] = sizes[node] + own || 1;
    if (parents[node] >= 0) sizes[parents[node]] += sizes[node];
  }
  const starts = new Int32Array(parents.length);
  /** The next free place under each node, after that of the roots. */
  const free = new Int32Array(parents.length + 1);
  for (let node = 0; node < parents.length; node++) {
    if (parents[node] === HIDDEN) continue;
    starts[node] = free[parents[node] + 1];
    free[parents[node] + 1] += sizes[node];
    free[node + 1] = starts[node] + own;
  }
  return { starts, sizes, total: free[0] };
}

/** Gives each leaf a column, and centres each node over its leaves. @param {Forest} forest @param {Float32Array} columns */
function placeOverLeaves({ parents }, columns) {
  const { starts, sizes, total } = spans(parents, 0);
  for (let node = 0; node < parents.length; node++) {
    if (sizes[node] > 0) columns[node] = starts[node] + (sizes[node] - total) / 2;
  }
}

/**
 * Packs each row about the middle. Over its leaves, a node of a deep tree would be far from its children.
 * @param {Forest} forest
 * @param {Float32Array} columns
 * @param {number} depth
 */
function placeInRows({ parents, depths }, columns, depth) {
  const { starts, sizes, total } = spans(parents, 1);
  const inPreorder = new Int32Array(total);
  for (let node = 0; node < parents.length; node++) if (sizes[node] > 0) inPreorder[starts[node]] = node;
  const counts = new Int32Array(depth + 1);
  for (const node of inPreorder) columns[node] = counts[depths[node]]++;
  for (const node of inPreorder) columns[node] -= (counts[depths[node]] - 1) / 2;
}

/** @param {Int32Array} depths @param {Float32Array} columns @param {number} deepest */
function measureRows(depths, columns, deepest) {
  const room = new Float32Array(deepest + 1).fill(Infinity).fill(1, SPARSE.depth);
  /** @type {number[][]} */
  const rows = [];
  for (let node = 0; node < columns.length; node++) {
    const depth = depths[node];
    if (Number.isNaN(columns[node]) || room[depth] === 1) continue;
    if ((rows[depth] ??= []).push(columns[node]) > SPARSE.nodes) room[depth] = 1;
  }
  rows.forEach((row, depth) => {
    row.sort((a, b) => a - b);
    for (let i = 1; i < row.length; i++) room[depth] = Math.min(room[depth], row[i] - row[i - 1]);
  });
  return room;
}
