// The workers: started when needed, replaced when they die, and no more than the device can carry.

import { loadAssets } from './assets.js';
import { Connection } from './connection.js';
import { SolverError } from './errors.js';

/** In GB. Only Chromium tells, so elsewhere we assume a modest device. */
const deviceMemory = /** @type {{ deviceMemory?: number }} */ (globalThis.navigator)?.deviceMemory ?? 4;

export const MAX_WORKERS = 8;

/** A worker takes at most 512 MB, so one for each GB leaves half the memory free. */
export const defaultSize = () =>
  Math.max(1, Math.min(navigator.hardwareConcurrency, Math.floor(deviceMemory), MAX_WORKERS));

/** Room for the strongest tables of the 15- and the 24-puzzle together, or on a small device for seven-tile ones. */
const tableBudget = (deviceMemory < 4 ? 48 : 340) << 20;

export class Pool {
  /** @type {(worker: Connection) => void} */
  onStart = () => {};
  /** @type {Connection[]} */
  #workers = [];
  /** @type {Set<Connection>} */
  #disposables = new Set();
  /** @type {ConstructorParameters<typeof Connection>[0] | undefined} */
  #start;
  #isClosed = false;

  /** @param {number} size */
  constructor(size) {
    this.size = size;
  }

  /** Loads the wasm. After a failure, the next call tries again. */
  async load() {
    const { module, workerSource } = await loadAssets().catch((cause) => {
      throw new SolverError('wasm-load', { detail: cause.message });
    });
    this.#checkOpen();
    if (this.#start) return;
    const workerUrl = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
    this.#start = { module, tableBudget, workerUrl };
  }

  /** The workers that are running. */
  get running() {
    for (const worker of this.#workers) if (worker.isWorn && worker.load + worker.sessions === 0) worker.end();
    return (this.#workers = this.#workers.filter((worker) => !worker.fate));
  }

  /** The worker with the least to do. A new one is started only if all are busy. */
  pick() {
    const [idlest] = [...this.running].sort((a, b) => a.load - b.load);
    return !idlest || (idlest.load > 0 && this.running.length < this.size) ? this.#grow() : idlest;
  }

  /** Every worker, starting those that are missing. */
  all() {
    while (this.running.length < this.size) this.#grow();
    return this.running;
  }

  /**
   * A worker of the caller's own, which the caller must end.
   * @param {string} [silenceCode]
   */
  disposable(silenceCode) {
    for (const worker of this.#disposables) if (worker.fate) this.#disposables.delete(worker);
    const worker = this.#connect(silenceCode);
    this.#disposables.add(worker);
    return worker;
  }

  close() {
    this.#isClosed = true;
    for (const worker of [...this.#workers, ...this.#disposables]) worker.end();
    if (this.#start) URL.revokeObjectURL(this.#start.workerUrl);
  }

  #grow() {
    const worker = this.#connect();
    this.#workers.push(worker);
    return worker;
  }

  /** @param {string} [silenceCode] */
  #connect(silenceCode) {
    this.#checkOpen();
    try {
      const worker = new Connection(/** @type {any} */ (this.#start), silenceCode);
      this.onStart(worker);
      return worker;
    } catch (cause) {
      throw new SolverError('worker-died', { detail: String(cause) });
    }
  }

  #checkOpen() {
    if (this.#isClosed) throw new SolverError('closed');
  }
}
