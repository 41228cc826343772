/** The search tree as it stands at one step: which nodes it has, where they go and what state each is in. */
import { hierarchy, tree } from 'd3-hierarchy';
import { isIterative } from '../../rules/rules.js';

/** @import { Trace } from '../../solver/trace.js' */

/**
 * A node that was never kept is dropped. One that was kept, and then replaced or pruned, is removed.
 * @typedef {'open' | 'closed' | 'dropped' | 'removed' | 'solution'} NodeState
 */

/** Up to this many nodes are packed closely. More than that would not be placed within a frame. */
export const TIDY_NODES = 1500;

/** A row that is deeper or fuller than this is taken to have no room to spare. */
const SPARSE = { depth: 60, nodes: 100 };

/** @param {number} id */
export const nodeName = (id) => `n${id}`;

/**
 * The code of a state's name. An iterative search has no OPEN or CLOSED, so it has other words for them.
 * @param {Trace} trace
 * @param {NodeState} state
 */
export const stateCode = ({ rules }, state) =>
  `state-${state}${isIterative(rules) && state !== 'solution' ? '-iterative' : ''}`;

export class Snapshot {
  /** @type {Uint8Array | undefined} By id: 1 on the solution path. Only the last step has it. */
  #solution;

  /**
   * @param {Trace} trace
   * @param {number} step
   * @param {boolean} showsDropped
   */
  constructor(trace, step, showsDropped) {
    const { made, parent } = trace.columns.nodes;
    this.trace = trace;
    this.step = step;
    this.showsDropped = showsDropped;
    /** What this step did. */
    this.event = trace.step(step);
    /** The nodes are those from `first` to `end` - 1: in an iterative search, one iteration's. */
    this.end = countUpTo(made, step);
    this.first = isIterative(trace.rules) ? parent.lastIndexOf(-1, this.end - 1) : 0;
    if (step === trace.length - 1) {
      this.#solution = new Uint8Array(this.end);
      for (const id of trace.path) this.#solution[id] = 1;
    }

    /** By id - first, in node widths from the root. NaN for a node that is not shown. */
    this.columns = this.end - this.first <= TIDY_NODES ? this.#placeTidily() : this.#placeOverLeaves();
    this.extent = this.#measure();
    /** By depth: the fewest columns between two nodes there. A sparse row can be drawn larger. */
    this.room = this.#measureRows();
  }

  /** @param {number} id */
  has(id) {
    const { made, gone } = this.trace.columns.nodes;
    if (id < this.first || id >= this.end) return false;
    return this.showsDropped || gone[id] > made[id] || made[id] === this.step || id === this.event.node;
  }

  /**
   * @param {number} id
   * @returns {NodeState}
   */
  state(id) {
    const { made, closed, gone } = this.trace.columns.nodes;
    if (this.#solution?.[id]) return 'solution';
    if (gone[id] <= this.step) return gone[id] === made[id] ? 'dropped' : 'removed';
    return closed[id] <= this.step ? 'closed' : 'open';
  }

  /** Whether a node took the place of one with the same board and a higher f. @param {number} id */
  isReopened(id) {
    return ['replace', 'reopen'].includes(this.trace.kind(this.trace.columns.nodes.made[id]));
  }

  /** Its place in the order of selection, if it has been selected by now. @param {number} id */
  order(id) {
    const { nodes, steps } = this.trace.columns;
    return nodes.selected[id] <= this.step ? steps.selected[nodes.selected[id]] : undefined;
  }

  /** @param {number} id */
  children(id) {
    const { parent } = this.trace.columns.nodes;
    const children = [];
    for (let child = id + 1; child < this.end; child++) if (parent[child] === id && this.has(child)) children.push(child);
    return children;
  }

  #placeTidily() {
    const { parent } = this.trace.columns.nodes;
    /** @type {Map<number, number[]>} The roots are the children of -1. */
    const children = new Map();
    for (let id = this.first; id < this.end; id++) {
      if (this.has(id)) children.set(parent[id], [...(children.get(parent[id]) ?? []), id]);
    }
    const place = /** @type {import('d3-hierarchy').TreeLayout<number>} */ (tree()).nodeSize([1, 1]);
    place.separation((a, b) => (a.depth === 1 ? 2 : a.parent === b.parent ? 1 : 1.1));
    const columns = new Float32Array(this.end - this.first).fill(NaN);
    for (const { data: id, x } of place(hierarchy(-1, (id) => children.get(id))).descendants().slice(1)) {
      columns[id - this.first] = x;
    }
    return columns;
  }

  /** Gives each leaf a column, and centres each node over its leaves. A child always comes after its parent. */
  #placeOverLeaves() {
    const { first, end } = this;
    const { parent } = this.trace.columns.nodes;
    const leaves = new Int32Array(end - first);
    for (let id = end - 1; id >= first; id--) {
      if (!this.has(id)) continue;
      leaves[id - first] ||= 1;
      if (parent[id] >= 0) leaves[parent[id] - first] += leaves[id - first];
    }
    const columns = new Float32Array(end - first).fill(NaN);
    const nextFree = new Float32Array(end - first);
    let nextRoot = -leaves[0] / 2;
    for (let i = 0; i < leaves.length; i++) {
      if (leaves[i] === 0) continue;
      const above = parent[first + i] - first;
      nextFree[i] = above < 0 ? nextRoot : nextFree[above];
      columns[i] = nextFree[i] + leaves[i] / 2;
      if (above < 0) nextRoot += leaves[i];
      else nextFree[above] += leaves[i];
    }
    return columns;
  }

  #measure() {
    const { columns, first } = this;
    const { g } = this.trace.columns.nodes;
    let [left, right, depth, count] = [0, 0, 0, 0];
    for (let i = 0; i < columns.length; i++) {
      if (Number.isNaN(columns[i])) continue;
      left = Math.min(left, columns[i]);
      right = Math.max(right, columns[i]);
      depth = Math.max(depth, g[first + i]);
      count++;
    }
    return { left, right, depth, count };
  }

  #measureRows() {
    const { columns, first } = this;
    const { g } = this.trace.columns.nodes;
    const room = new Float32Array(this.extent.depth + 1).fill(Infinity);
    /** @type {number[][]} */
    const rows = [];
    for (let i = 0; i < columns.length; i++) {
      const depth = g[first + i];
      if (Number.isNaN(columns[i]) || room[depth] === 1) continue;
      if (depth > SPARSE.depth || (rows[depth] ??= []).push(columns[i]) > SPARSE.nodes) room[depth] = 1;
    }
    rows.forEach((row, depth) => {
      row.sort((a, b) => a - b);
      for (let i = 1; i < row.length; i++) room[depth] = Math.min(room[depth], row[i] - row[i - 1]);
    });
    return room;
  }
}

/**
 * How many of some rising numbers are at most a limit.
 * @param {ArrayLike<number>} rising
 * @param {number} limit
 */
export function countUpTo(rising, limit) {
  let [low, high] = [0, rising.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rising[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
