// A recorded search, to step through. docs/search.md is its manual.

import { SolverError } from './errors.js';

/** @import { CallOptions, Progress, Request, Result, Rows, SearchRules, Session } from './types.js' */
/** @import { Solver } from './solver.js' */

/**
 * @typedef {'root' | 'add' | 'replace' | 'reopen' | 'drop' | 'over-bound' | 'select' | 'expand' | 'cutoff'
 *   | 'forget' | 'return' | 'goal' | 'meet' | 'end'} StepKind
 *
 * @typedef {Record<'parent' | 'move' | 'backward' | 'g' | 'made' | 'selected' | 'closed' | 'gone', Int32Array>
 *   & Record<'h' | 'f', Float64Array> & { tiles: Uint16Array }} NodeColumns
 *   A node is in OPEN from step `made` until `closed`, in CLOSED from then, and in neither from `gone`.
 * @typedef {Record<'kind' | 'node' | 'other' | 'selected' | 'expanded' | 'generated' | 'added' | 'maxOpen', Int32Array>
 *   & { bound: Float64Array }} StepColumns
 *
 * @typedef {SearchRules & Required<Pick<SearchRules, 'algorithm' | 'order' | 'tieBreak' | 'duplicates' | 'goalTest'>>}
 *   CompleteRules
 * @typedef {{ result: Result, rules: CompleteRules, kinds: StepKind[], nodes: number, steps: number,
 *   path: Int32Array }} Summary
 */

/** Rows in a page. A page is small enough to cross from the worker without a pause in either thread. */
const PAGE_ROWS = 16_384;

/**
 * Runs a search and fetches its record, which then needs no worker.
 * @param {Solver} solver
 * @param {Request} request
 * @param {CallOptions<Progress>} [options]
 */
export async function recordTrace(solver, request, options) {
  const session = await solver.open('trace', request, options);
  try {
    const { signal } = options ?? {};
    const nodes = await fetchColumns(session, 'nodes', signal);
    const steps = await fetchColumns(session, 'steps', signal);
    return new Trace(session.value, nodes, steps, await session.call('turns', {}, { signal }));
  } finally {
    session.close();
  }
}

/**
 * @param {Session<Summary>} session
 * @param {'nodes' | 'steps'} table
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
async function fetchColumns(session, table, signal) {
  const rows = session.value[table];
  /** @type {Record<string, Int32Array>} */
  const columns = {};
  for (let first = 0; first === 0 || first < rows; first += PAGE_ROWS) {
    const end = Math.min(first + PAGE_ROWS, rows);
    for (const [name, part] of Object.entries(await session.call(table, { first, end }, { signal }))) {
      const perRow = part.length / (end - first) || 1;
      columns[name] ??= new part.constructor(rows * perRow);
      columns[name].set(part, first * perRow);
    }
  }
  return columns;
}

/** Steps and nodes are numbered from 0, in the order they happened. */
export class Trace {
  #turns;

  /**
   * @param {Summary} summary
   * @param {NodeColumns} nodes
   * @param {StepColumns} steps
   * @param {Int32Array} turns Every node that is ever in OPEN, in the order that OPEN keeps them.
   */
  constructor({ result, rules, kinds, path }, nodes, steps, turns) {
    /** What `solve` gives for the same request. */
    this.result = result;
    /** With the defaults filled in. */
    this.rules = rules;
    /** The number of steps. */
    this.length = steps.kind.length;
    this.nodeCount = nodes.parent.length;
    /** The nodes of the solution, from the start to the goal. */
    this.path = path;
    this.shape = { rows: result.goal.length, cols: result.goal[0].length };
    /** The whole record as typed arrays, for code that reads much of it. */
    this.columns = { nodes, steps };
    /** The names of the numbers in `columns.steps.kind`. */
    this.kinds = kinds;
    this.#turns = turns;
  }

  /** What a step did, and the counts just after it. @param {number} index */
  step(index) {
    const { kind, node, other, selected, expanded, generated, added, maxOpen, bound } = this.columns.steps;
    checkIndex('step', index, this.length);
    return {
      kind: this.kinds[kind[index]],
      node: orNull(node[index]),
      other: orNull(other[index]),
      bound: bound[index],
      selected: selected[index],
      expanded: expanded[index],
      generated: generated[index],
      added: added[index],
      maxOpen: maxOpen[index],
    };
  }

  /** @param {number} step */
  kind(step) {
    return this.kinds[this.columns.steps.kind[step]];
  }

  /** @param {number} id */
  node(id) {
    const { nodes, steps } = this.columns;
    checkIndex('node', id, this.nodeCount);
    const [parent, tiles] = [orNull(nodes.parent[id]), this.tiles(id)];
    const { rows, cols } = this.shape;
    return {
      /** @type {Rows} */
      board: Array.from({ length: rows }, (_, row) => [...tiles.subarray(row * cols, (row + 1) * cols)]),
      parent,
      /** The way the blank went from the parent. */
      move: parent === null ? null : 'UDLR'[nodes.move[id]],
      /** The tile that slid. */
      tile: parent === null ? null : tiles[this.tiles(parent).indexOf(0)],
      backward: nodes.backward[id] === 1,
      g: nodes.g[id],
      h: nodes.h[id],
      f: nodes.f[id],
      /** 1 for the first node selected, and so on. */
      order: nodes.selected[id] < this.length ? steps.selected[nodes.selected[id]] : null,
    };
  }

  /** A node's tiles, row by row. @param {number} id */
  tiles(id) {
    const cells = this.shape.rows * this.shape.cols;
    return this.columns.nodes.tiles.subarray(id * cells, (id + 1) * cells);
  }

  /** OPEN just after a step, in the order it will be taken. @param {number} step */
  open(step) {
    const { made, closed, gone } = this.columns.nodes;
    checkIndex('step', step, this.length);
    const list = [];
    for (let turn = 0; turn < this.#turns.length; turn++) {
      const id = this.#turns[turn];
      if (made[id] <= step && step < closed[id] && step < gone[id]) list.push(id);
    }
    return list;
  }

  /** CLOSED just after a step, oldest first. @param {number} step */
  closed(step) {
    const { nodes: { closed, gone }, steps: { node } } = this.columns;
    checkIndex('step', step, this.length);
    const list = [];
    for (let earlier = 0; earlier <= step; earlier++) {
      const id = node[earlier];
      if (id >= 0 && closed[id] === earlier && step < gone[id]) list.push(id);
    }
    return list;
  }
}

/** @param {number} id */
const orNull = (id) => (id < 0 ? null : id);

/** @param {string} option @param {number} value @param {number} count */
function checkIndex(option, value, count) {
  if (Number.isInteger(value) && value >= 0 && value < count) return;
  throw new SolverError('option-range', { option, value, low: 0, high: count - 1 });
}
