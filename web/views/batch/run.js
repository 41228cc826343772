/** One batch: its rows, and the search that fills them in. */
import { Task } from '../../ui/task.js';

/** @import { Board, Goal } from '../../board/model.js' */
/** @import { Entry } from '../../input/reader.js' */
/** @import { Rules } from '../../rules/rules.js' */
/** @import { Failure, Message, Result } from '../../solver/types.js' */
/** @import { Component } from '../../ui/component.js' */

/**
 * @typedef {object} Row
 * @property {number} number From 1, in the order given.
 * @property {Entry} entry
 * @property {Goal} goal The entry's own, or else the batch's.
 * @property {typeof STATUSES[number]} status
 * @property {Result} [result]
 * @property {Message} [error]
 */

/** In the order that they sort. */
export const STATUSES = /** @type {const} */ ([
  'shortest', 'solved', 'unsolvable', 'stopped', 'exhausted', 'error', 'waiting',
]);

export class Run extends Task {
  /** @type {Row[]} */
  rows = [];
  /** @type {Rules} */
  rules = {};
  /** The rows of each status. @type {Record<string, number>} */
  tally = {};
  /** Of the solved rows. */
  totalLength = 0;
  ms = 0;
  /** Changes whenever a row does. */
  version = 0;
  #host;

  /** @param {Component} host */
  constructor(host) {
    super(host);
    this.#host = host;
  }

  get done() {
    return this.rows.length - this.tally.waiting;
  }

  get solved() {
    return this.tally.shortest + this.tally.solved;
  }

  /**
   * @param {Entry[]} entries
   * @param {Goal} goal
   * @param {Rules} rules
   */
  start(entries, goal, rules) {
    this.rules = rules;
    this.rows = entries.map((entry, index) => ({
      number: index + 1,
      entry,
      goal: entry.goal ?? goal,
      status: entry.error ? 'error' : 'waiting',
      result: undefined,
      error: entry.error,
    }));
    this.tally = Object.fromEntries(STATUSES.map((status) => [status, 0]));
    for (const { status } of this.rows) this.tally[status]++;
    this.totalLength = this.ms = 0;
    return this.resume();
  }

  /** Solves the rows that are still waiting. */
  resume() {
    const waiting = this.rows.filter(({ status }) => status === 'waiting');
    const requests = waiting.map(({ entry, goal }) => ({ board: /** @type {Board} */ (entry.board), goal, ...this.rules }));
    const began = performance.now() - this.ms;
    return this.run(async ({ signal, onProgress }) => {
      /** @type {(result: Result | Failure, index: number) => void} */
      const onResult = (result, index) => {
        if (signal.aborted) return;
        this.#record(waiting[index], result);
        this.ms = performance.now() - began;
      };
      // Progress is reported only as boards finish, which may be in bursts with long waits between.
      const ticker = setInterval(onProgress, 200);
      await (await this.#host.solver).solveAll(requests, { signal, onResult }).finally(() => clearInterval(ticker));
    });
  }

  /**
   * @param {Row} row
   * @param {Result | Failure} result
   */
  #record(row, result) {
    if (result.status === 'error') {
      [row.status, row.error] = ['error', result.error];
    } else {
      [row.status, row.result] = [result.optimal && result.status === 'solved' ? 'shortest' : result.status, result];
      this.totalLength += result.length ?? 0;
    }
    this.tally.waiting--;
    this.tally[row.status]++;
    this.version++;
  }
}
