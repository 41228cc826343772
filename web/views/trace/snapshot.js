/** The search tree as it stands at one step: which nodes it has, where they go and what state each is in. */
import { isInformed, isIterative } from '../../rules/rules.js';
import { HIDDEN, layOut } from './layout.js';

/** @import { Trace } from '../../solver/trace.js' */

/**
 * A node that was never kept is dropped. One that was kept, and then replaced or pruned, is removed.
 * @typedef {'open' | 'closed' | 'dropped' | 'removed' | 'solution'} NodeState
 */

/** @param {number} id */
export const nodeName = (id) => `n${id}`;

/** A board in one short line: "283/164/7_5", with commas if a tile has two digits. @param {number[][]} board */
export const boardText = (board) =>
  board.map((row) => row.map((tile) => tile || '_').join(board.length * row.length > 10 ? ',' : '')).join('/');

/**
 * The code of a state's name. An iterative search has no OPEN or CLOSED, so it has other words for them.
 * @param {Trace} trace
 * @param {NodeState} state
 */
export const stateCode = ({ rules }, state) =>
  `state-${state}${isIterative(rules) && state !== 'solution' ? '-iterative' : ''}`;

/**
 * The numbers of a node that are worth showing.
 * @param {Trace} trace
 * @returns {('g' | 'h' | 'f')[]}
 */
export const shownValues = ({ rules }) => (isInformed(rules) ? ['g', 'h', 'f'] : ['g']);

export class Snapshot {
  /** @type {Uint8Array | undefined} By id: 1 on the solution path. Only the last step has it. */
  #solution;

  /**
   * @param {Trace} trace
   * @param {number} step
   * @param {boolean} showsDropped
   */
  constructor(trace, step, showsDropped) {
    const { made, parent, g } = trace.columns.nodes;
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

    const parents = new Int32Array(this.end - this.first);
    for (let id = this.first; id < this.end; id++) {
      parents[id - this.first] = this.has(id) ? Math.max(parent[id] - this.first, -1) : HIDDEN;
    }
    const { columns, extent, room } = layOut({ parents, depths: g.subarray(this.first, this.end) });
    /** By id - first. */
    this.columns = columns;
    this.extent = extent;
    this.room = room;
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

/** Enough nodes, from all through a trace, to tell how much room their figures need. @param {Trace} trace */
export const sampleNodes = ({ nodeCount }) =>
  Array.from({ length: 200 }, (_, i) => Math.floor(((i + 0.99) * nodeCount) / 200));
