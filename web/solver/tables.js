// Brings tables to the workers that ask for them: from the cache, or else built, once.
// Go decides which tables it wants, and checks each one that arrives.

import * as cache from './table-cache.js';

/** @typedef {import('./connection.js').Connection} Connection */
/** @typedef {{ key: string, bytes: number }} Want */
/** @typedef {{ blob: Promise<Blob>, bytes: number, fraction: number, holders: number, stop: AbortController }} Build */

/** Building takes twice a table's size, and wasm never gives memory back. */
const DISPOSABLE_BYTES = 8 << 20;

export class Tables {
  /** @type {Map<string, Blob>} */
  #blobs = new Map();
  /** @type {Map<string, Build>} */
  #builds = new Map();
  /** @type {WeakMap<Connection, Map<string, Promise<boolean>>>} */
  #installs = new WeakMap();
  /** @type {Set<Promise<void>>} */
  #largeBuilds = new Set();
  /** Of the builds that have finished since there were last none under way. */
  #builtBytes = 0;
  #pool;
  #opened;

  /** @param {import('./pool.js').Pool} pool */
  constructor(pool) {
    this.#pool = pool;
    pool.onStart = (worker) => this.#announce([worker]);
    this.#opened = this.#readCache();
  }

  /** How far the builds under way have come, if there are any. */
  get building() {
    const builds = [...this.#builds.values()];
    const bytes = builds.reduce((sum, build) => sum + build.bytes, this.#builtBytes);
    const built = builds.reduce((sum, build) => sum + build.bytes * build.fraction, this.#builtBytes);
    return builds.length > 0 ? { bytes, fraction: built / bytes } : undefined;
  }

  async list() {
    await this.#readCache();
    return [...this.#blobs].map(([key, blob]) => ({ key, bytes: blob.size }));
  }

  async removeAll() {
    await this.#opened;
    this.#blobs.clear();
    this.#announce(this.#pool.running);
    await cache.removeAll();
  }

  /**
   * Installs a table in a worker, or tells the worker to do without.
   * @param {Connection} worker
   * @param {Want} want
   * @param {AbortSignal} [signal] A build stops when all who wanted it have aborted.
   */
  async supply(worker, want, signal) {
    const { key } = want;
    try {
      await this.#opened;
      // Another tab may have built it since we looked.
      if (!this.#blobs.has(key) && want.bytes > DISPOSABLE_BYTES) await this.#readCache();
      const stored = this.#blobs.get(key);
      if (stored && (await this.#install(worker, key, stored))) return;
      if (stored && this.#blobs.get(key) === stored) this.#blobs.delete(key);
      if (await this.#install(worker, key, this.#blobs.get(key) ?? (await this.#build(want, signal)))) return;
      this.#blobs.delete(key);
      cache.remove(key);
    } catch {
      // Most likely memory ran out. Weaker tables give the same answers.
    }
    if (!signal?.aborted) worker.send({ type: 'refused', key });
  }

  async #readCache() {
    for (const [key, blob] of await cache.readAll()) if (!this.#blobs.has(key)) this.#blobs.set(key, blob);
    this.#announce(this.#pool.running);
  }

  /** A table that need only be loaded is worth asking for sooner. @param {Connection[]} workers */
  #announce(workers) {
    for (const worker of workers) worker.send({ type: 'stored', keys: [...this.#blobs.keys()] });
  }

  /** @param {Connection} worker @param {string} key @param {Blob} blob */
  #install(worker, key, blob) {
    const installs = this.#installs.get(worker) ?? new Map();
    this.#installs.set(worker, installs);
    if (!installs.has(key)) installs.set(key, worker.install(key, blob).finally(() => installs.delete(key)));
    return installs.get(key);
  }

  /** @param {Want} want @param {AbortSignal} [signal] */
  #build(want, signal) {
    signal?.throwIfAborted();
    const build = this.#builds.get(want.key) ?? this.#startBuild(want);
    const release = () => {
      if (--build.holders > 0) return;
      this.#builds.delete(want.key);
      build.stop.abort();
    };
    build.holders++;
    signal?.addEventListener('abort', release);
    return build.blob.finally(() => signal?.removeEventListener('abort', release));
  }

  /** @param {Want} want */
  #startBuild({ key, bytes }) {
    const stop = new AbortController();
    const onProgress = (/** @type {number} */ fraction) => (build.fraction = fraction);
    const run = (/** @type {Connection} */ worker) => worker.call('buildTable', { key }, { onProgress, signal: stop.signal });
    const blob = (bytes > DISPOSABLE_BYTES ? this.#inDisposable(run, stop.signal) : run(this.#pool.pick()))
      .then((built) => {
        this.#builtBytes += bytes;
        this.#blobs.set(key, built);
        this.#announce(this.#pool.running);
        cache.write(key, built);
        return built;
      })
      .finally(() => this.#builds.get(key) === build && this.#builds.delete(key));
    /** @type {Build} */
    const build = { blob, bytes, fraction: 0, holders: 0, stop };
    if (this.#builds.size === 0) this.#builtBytes = 0;
    this.#builds.set(key, build);
    return build;
  }

  /**
   * No more large builds run at once than the pool has workers, which bounds their memory.
   * @param {(worker: Connection) => Promise<Blob>} run
   * @param {AbortSignal} signal
   */
  async #inDisposable(run, signal) {
    while (this.#largeBuilds.size >= this.#pool.size) await Promise.race(this.#largeBuilds);
    signal.throwIfAborted();
    const worker = this.#pool.disposable();
    const built = run(worker);
    const ended = Promise.allSettled([built]).then(() => {
      worker.end();
      this.#largeBuilds.delete(ended);
    });
    this.#largeBuilds.add(ended);
    return built;
  }
}
