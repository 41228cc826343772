/** Reads sources with the solver, and puts its questions to the user. */
import { html, nothing } from 'lit';
import { miniBoard } from '../board/mini.js';
import { shapeOf } from '../board/model.js';
import { size } from '../messages/format.js';
import { SolverError } from '../solver/errors.js';
import { notice } from '../ui/parts.js';
import { Task } from '../ui/task.js';

/** @import { Board, Goal } from '../board/model.js' */
/** @import { Solver } from '../solver/solver.js' */
/** @import { Message } from '../solver/types.js' */
/** @import { Component } from '../ui/component.js' */
/** @import { Source } from './sources.js' */

/** @typedef {{ file: string, line?: number, board?: Board, goal?: Goal, error?: Message }} Entry A board or a fault. */
/** @typedef {{ entries: Entry[], faults: Entry[], notices: Message[] }} Contents */

const MOST_BOARDS = 100_000;
/** Typing is read when it pauses, so that a half-written board is not scolded. */
const TYPING_PAUSE_MS = 250;

/**
 * @param {Solver} solver
 * @param {Source} source
 * @param {{ cols?: number, signal: AbortSignal }} options
 * @param {Contents} contents Added to.
 */
async function readSource(solver, { name: file, text }, options, { entries, faults, notices }) {
  /** @param {Message} error */
  const addFault = (error) => {
    const fault = { file, line: error.params.line, error };
    entries.push(fault);
    faults.push(fault);
  };
  try {
    const reading = await solver.parse(text, options);
    let next = 0;
    for (let index = 0; index <= reading.puzzles.length; index++) {
      while (reading.errors[next]?.before === index) addFault(reading.errors[next++]);
      const { board, goal } = reading.puzzles[index] ?? {};
      if (board) entries.push({ file, line: reading.lines[index], board, goal });
    }
    const known = ['read-skipped', ...notices.map(({ code }) => code)];
    notices.push(...reading.notices.filter(({ code }) => !known.includes(code)));
  } catch (error) {
    if (!(error instanceof SolverError && error.code.startsWith('read-'))) throw error;
    addFault(error);
  }
  if (entries.length > MOST_BOARDS) throw new SolverError('read-too-many', { limit: MOST_BOARDS });
}

/** @extends {Task<Contents>} */
export class Reader extends Task {
  /** @type {Source[]} */
  sources = [];
  /** Settles when the latest sources have been read. @type {Promise<unknown>} */
  settled = Promise.resolve();
  #host;
  #onRead;

  /**
   * @param {Component} host
   * @param {() => void} [onRead]
   */
  constructor(host, onRead = () => {}) {
    super(host);
    this.#host = host;
    this.#onRead = onRead;
  }

  /** Whether there is text that gives no board. */
  get failed() {
    return Boolean(this.error) || (this.value !== undefined && this.value.faults.length === this.value.entries.length);
  }

  /**
   * @param {Source[]} sources
   * @param {number} [cols] The answer to a question of size.
   */
  read(sources, cols) {
    const growth = (sources[0]?.text.length ?? 0) - (this.sources[0]?.text.length ?? 0);
    this.sources = sources;
    if (sources.every(({ name, text }) => !name && !/\S/.test(text))) return this.reset();
    this.#produce(async (signal) => {
      if (Math.abs(growth) === 1) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      /** @type {Contents} */
      const contents = { entries: [], faults: [], notices: [] };
      for (const source of sources) await readSource(await this.#host.solver, source, { cols, signal }, contents);
      return contents;
    });
  }

  /** @param {(signal: AbortSignal) => Promise<Contents>} work */
  #produce(work) {
    const reading = this.run(({ signal }) => work(signal), { keep: true });
    this.settled = reading.then((contents) => contents && this.#onRead());
  }

  /** The first fault, as a question if it is one, and then what the user should check. */
  remarks() {
    const host = this.#host;
    const { faults = [], notices = [] } = this.value ?? {};
    const question = faults.find(({ error }) => error?.params.cause?.code.startsWith('read-which'));
    const [{ file = '', error = this.error } = {}] = faults;
    const fault = () => notice(this.failed ? 'bad' : 'warn', html`${file && `${file}: `}${host.describe(error)}`);
    return html`
      ${question ? this.#question(question) : error ? fault() : nothing}
      ${notices.map((each) => html`<p class="small muted">${host.describe(each)}</p>`)}
    `;
  }

  /** @param {Entry} entry */
  #question(entry) {
    const { code, params } = /** @type {Message} */ (entry.error).params.cause;
    const host = this.#host;
    /** @param {Board} board */
    const answer = (board) => {
      if (code === 'read-which-size') return this.read(this.sources, shapeOf(board).cols);
      const { entries, faults, notices } = /** @type {Contents} */ (this.value);
      this.#produce(async () => ({
        entries: entries.map((each) => (each === entry ? { file: entry.file, line: entry.line, board } : each)),
        faults: faults.filter((each) => each !== entry),
        notices,
      }));
    };
    return notice('info', html`
      <div class="stack" role="group" aria-labelledby="question">
        <p id="question" role="alert">${host.t('which-reading', { line: entry.line, count: params.count })}</p>
        <div class="row">
          ${params.boards.map((/** @type {Board} */ board) => boardButton(board, size(shapeOf(board)), answer))}
        </div>
      </div>
    `);
  }
}

/**
 * @param {Board} board
 * @param {string} caption
 * @param {(board: Board) => void} onChoose
 * @param {boolean} [pressed]
 */
export const boardButton = (board, caption, onChoose, pressed) => html`
  <button type="button" aria-pressed=${pressed ?? nothing} @click=${() => onChoose(board)}>
    ${caption} ${miniBoard(board, { size: 56 })}
  </button>
`;
