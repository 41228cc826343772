// Sends each call to a worker, and serves it there with tables and helpers.

import { checkOptions, holdsCode, snapshot, wrongType } from './arguments.js';
import { notify } from './connection.js';
import { SolverError } from './errors.js';
import { Pool } from './pool.js';
import { share } from './sharing.js';
import { Tables } from './tables.js';

/** @typedef {import('./connection.js').Connection} Connection */
/** @typedef {import('./types.js').CallOptions} CallOptions */

const PROGRESS_MS = 100;
/** A worker's queue in a batch grows while its calls are quick, to spread the cost of a message. */
const [MIN_QUEUE, MAX_QUEUE, QUICK_MS] = [2, 128, 25];

let lastLane = 0;

export class Dispatcher {
  /** @param {number} workers */
  constructor(workers) {
    this.pool = new Pool(workers);
    this.tables = new Tables(this.pool);
  }

  /** @param {string} operation @param {object} [args] @param {CallOptions} [options] */
  async run(operation, args, options = {}) {
    const { worker, sent, release } = await this.#place(args, options);
    return this.#call(worker, operation, sent, options).finally(release);
  }

  /**
   * @param {string} operation @param {object} [args] @param {CallOptions} [options]
   * @returns {Promise<import('./types.js').Session>}
   */
  async open(operation, args, options = {}) {
    const { worker, sent, release } = await this.#place(args, options);
    const opening = this.#call(worker, operation, sent, { ...options, keep: true });
    let isOpen = true;
    worker.sessions++;
    const close = () => {
      if (isOpen) worker.sessions--;
      isOpen = false;
      worker.send({ type: 'drop', id: opening.id });
      release();
    };
    try {
      return {
        value: await opening,
        call: async (method, args, options) => worker.call(method, snapshot(args), { ...options, target: opening.id }),
        close,
      };
    } catch (error) {
      close();
      throw error;
    }
  }

  /** Runs an operation once in every worker. @param {string} operation @param {object} [args] @param {CallOptions} [options] */
  async runEverywhere(operation, args, options = {}) {
    const sent = snapshot(args);
    await this.#load(options);
    const { signal } = options;
    /** @param {Connection[]} workers */
    const runIn = (workers) =>
      Promise.all(workers.map((worker, i) => this.#call(worker, operation, sent, i === 0 ? options : { signal })));
    const workers = this.pool.all();
    const results = await runIn(workers);
    return workers.some((worker) => worker.isWorn) ? runIn(this.pool.all()) : results; // in their replacements
  }

  /**
   * Runs an operation for each of many arguments. A bad one gives a Failure, and the rest go on.
   * @param {string} operation @param {object[]} argsList @param {import('./types.js').BatchOptions} [options]
   */
  async runAll(operation, argsList, options = {}) {
    if (!Array.isArray(argsList)) throw wrongType('requests', 'array', argsList);
    await this.#load(options, ['onResult']);
    const { onResult, onProgress, signal } = options;
    const lane = `batch ${++lastLane}`;
    const total = argsList.length;
    const results = new Array(total);
    let [next, done, reportAt] = [0, 0, 0];

    /** @param {Connection} worker @param {number} index */
    const runOne = async (worker, index) => {
      try {
        const args = snapshot(argsList[index]);
        results[index] = await (holdsCode(args)
          ? this.run(operation, args, { signal })
          : this.#call(worker, operation, args, { signal, lane }));
      } catch (error) {
        if (signal?.aborted || !(error instanceof SolverError) || error.code === 'closed') throw error;
        results[index] = { status: 'error', error };
      }
      notify(onResult, results[index], index);
      if (++done < total && performance.now() < reportAt) return;
      reportAt = performance.now() + PROGRESS_MS;
      notify(onProgress, { done, total });
    };

    /** @param {Connection} worker */
    const feed = async (worker) => {
      /** @type {Promise<void>[]} */
      const queue = [];
      let size = MIN_QUEUE;
      while (next < total || queue.length > 0) {
        if (worker.fate) worker = this.pool.pick();
        while (next < total && queue.length < size) queue.push(runOne(worker, next++));
        for (const call of queue) call.catch(() => {}); // The await below reports the first failure.
        const began = performance.now();
        await Promise.all(queue.splice(0, Math.ceil(queue.length / 2)));
        const isQuick = performance.now() - began < QUICK_MS;
        size = isQuick ? Math.min(size * 2, MAX_QUEUE) : Math.max(size / 2, MIN_QUEUE);
      }
    };

    await Promise.all((total > 1 ? this.pool.all() : [this.pool.pick()]).map(feed));
    return results;
  }

  /** @param {CallOptions} options @param {string[]} [more] */
  async #load(options, more = []) {
    checkOptions(options, ['onProgress', 'signal', ...more]);
    const { signal } = options;
    signal?.throwIfAborted();
    // A download may be slow, and an abort must not wait for it.
    await new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener('abort', abort);
      this.pool.load().then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
    });
  }

  /** A user's code gets a worker of its own, which ends with the call. @param {unknown} args @param {CallOptions} options */
  async #place(args, options) {
    const sent = snapshot(args);
    await this.#load(options);
    const isDisposable = holdsCode(sent);
    const worker = isDisposable ? this.pool.disposable('heuristic-timeout') : this.pool.pick();
    return { worker, sent, release: () => isDisposable && worker.end() };
  }

  /**
   * @param {Connection} worker @param {string} operation @param {unknown} args
   * @param {import('./connection.js').Listeners} options
   */
  #call(worker, operation, args, options) {
    const { onProgress, signal } = options;
    /** @type {AbortController | undefined} */
    let sharing;
    let heartbeat = 0;
    /** @type {object | undefined} */
    let latest;
    let isFresh = false;
    const report = () => {
      const building = heartbeat && this.tables.building;
      notify(onProgress, building ? { ...latest, building } : latest);
    };

    const answer = worker.call(operation, args, {
      ...options,
      onProgress: (progress) => {
        [latest, isFresh] = [progress, true];
        report();
      },
      onWant: (want) => {
        this.tables.supply(worker, want, signal);
        // A call that is waiting for tables sends no progress of its own.
        heartbeat ||= setInterval(() => {
          if (latest && !isFresh) report();
          isFresh = false;
        }, PROGRESS_MS);
      },
      onShare: () => {
        sharing = new AbortController();
        const job = { pool: this.pool, call: this.#call.bind(this), lead: worker, target: answer.id };
        // Without helpers the search is slower, but as right.
        share({ ...job, signal: sharing.signal }).catch(() => {});
      },
    });
    const finish = () => {
      clearInterval(heartbeat);
      sharing?.abort();
    };
    answer.then(finish, finish);
    return answer;
  }
}
