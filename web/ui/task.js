/** @import { ReactiveControllerHost } from 'lit' */

/**
 * Cancellable work of which only the latest counts. Starting again, cancelling or removing the host
 * aborts the run before, and nothing that run reports afterwards is kept. The host renders again
 * whenever a field changes.
 *
 *     search = new Task(this);
 *     this.search.run(async (options) => (await this.solver).solve(request, options));
 *
 * @template [Value=any]
 * @template [Progress=any]
 */
export class Task {
  /** @type {Value | undefined} */
  value;
  /** @type {Progress | undefined} The latest report. It outlives a cancel. */
  progress;
  /** @type {unknown} */
  error;
  /** @type {AbortController | undefined} */
  #current;
  #host;

  /** @param {ReactiveControllerHost} host */
  constructor(host) {
    this.#host = host;
    host.addController(this);
  }

  get running() {
    return this.#current !== undefined;
  }

  /**
   * @param {(options: { signal: AbortSignal, onProgress: (progress: Progress) => void }) => Promise<Value>} work
   * @param {{ keep?: boolean }} [options] `keep` leaves the last value in place until the next arrives.
   * @returns {Promise<Value | undefined>} Undefined if the work failed or was overtaken. Never rejects.
   */
  async run(work, { keep = false } = {}) {
    const kept = keep ? this.value : undefined;
    this.reset();
    this.value = kept;
    const { signal } = (this.#current = new AbortController());
    /** @param {Partial<Task<Value, Progress>>} fields */
    const report = (fields) => {
      if (signal.aborted) return;
      Object.assign(this, fields);
      this.#host.requestUpdate();
    };
    try {
      report({ value: await work({ signal, onProgress: (progress) => report({ progress }) }) });
    } catch (error) {
      report({ error, value: undefined });
    }
    if (signal.aborted) return undefined;
    this.#current = undefined;
    return this.value;
  }

  cancel() {
    this.#current?.abort();
    this.#current = undefined;
    this.#host.requestUpdate();
  }

  /** Cancels, and forgets the last run. */
  reset() {
    this.cancel();
    this.value = this.progress = this.error = undefined;
  }

  hostDisconnected() {
    this.cancel();
  }
}
