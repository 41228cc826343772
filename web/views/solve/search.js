import { Task } from '../../ui/task.js';

/** @import { Component } from '../../ui/component.js' */
/** @import { Problem, Progress, Request, Result } from '../../solver/types.js' */

/** @typedef {{ ms: number, length: number, lowerBound: number }} Bounds */

const OPTIMUM_MS = 2000;

/** The search for one puzzle's solution, over as many runs as the user asks for. It never forgets a bound. */
export class Search {
  /** @type {Progress | undefined} The best that is known, whether or not a run is under way. */
  best;
  /** @type {Bounds[]} The bounds at each change. */
  history = [];
  /** The time of all runs. */
  ms = 0;
  cancelled = false;
  /** Whether the latest run went on from an earlier one's solution. */
  continuing = false;

  /** @type {Task<Result>} */
  #task;
  /** @type {Task<Result>} */
  #optimum;
  #host;

  /** @param {Component} host */
  constructor(host) {
    this.#host = host;
    this.#task = new Task(host);
    this.#optimum = new Task(host);
  }

  get running() {
    return this.#task.running;
  }

  get error() {
    return this.#task.error;
  }

  get untried() {
    return !this.running && !this.best && !this.cancelled && !this.error;
  }

  /** The length of a shortest solution, if `findOptimum` has proven it. */
  get optimum() {
    return this.#optimum.value?.optimal ? this.#optimum.value.length : null;
  }

  /**
   * Gives the automatic solver a moment, to have something to hold a textbook search's answer against.
   * @param {Problem} problem
   */
  findOptimum(problem) {
    this.#optimum.run(async (options) => (await this.#host.solver).solve({ ...problem, timeLimit: OPTIMUM_MS }, options));
  }

  /**
   * Searches, from the best solution so far if there is one.
   * @param {Request} request
   * @returns {Promise<Result | undefined>} Undefined if it failed or was stopped.
   */
  async run(request) {
    const { ms } = this;
    const improve = this.best?.moves;
    this.continuing = Boolean(improve);
    const ended = await this.#task.run(async ({ signal, onProgress }) => {
      const note = (/** @type {Progress} */ progress) => {
        if (signal.aborted) return;
        this.#note(progress, ms);
        onProgress(progress);
      };
      const solver = await this.#host.solver;
      const result = await solver.solve(improve ? { ...request, improve } : request, { signal, onProgress: note });
      note(result);
      return result;
    });
    return ended && this.best;
  }

  stop() {
    this.#task.cancel();
  }

  reset() {
    this.#task.reset();
    this.#optimum.reset();
    this.best = undefined;
    this.history = [];
    this.ms = 0;
    this.cancelled = false;
  }

  /**
   * @param {Progress} progress
   * @param {number} earlierMs
   */
  #note(progress, earlierMs) {
    const before = this.best;
    const lowerBound = Math.max(progress.lowerBound, before?.lowerBound ?? 0);
    const { status, moves, length, goal } =
      before && (before.length ?? Infinity) < (progress.length ?? Infinity) ? before : progress;
    const metEarlierBound = length === before?.lowerBound && this.continuing;
    this.best = { ...progress, status, moves, length, goal, lowerBound, optimal: progress.optimal || metEarlierBound };
    this.ms = earlierMs + progress.stats.ms;
    if (length !== null && (length !== before?.length || lowerBound !== before.lowerBound)) {
      this.history.push({ ms: this.ms, length, lowerBound });
    }
  }
}
