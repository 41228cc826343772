// Fetches what Go read from a text, a page at a time, and unpacks it into arrays of rows.

import { checkOptions, wrongType } from './arguments.js';
import { describe, SolverError } from './errors.js';

/** @import { GoalPreset, Message, Rows } from './types.js' */

/** @typedef {{ board: Rows, goal?: Rows | GoalPreset }} ReadPuzzle */

/**
 * @typedef {object} Reading
 * @property {ReadPuzzle[]} puzzles
 * @property {number[]} lines The line on which each puzzle begins.
 * @property {(Message & { message: string, line: number, before: number })[]} errors
 *   Boards that could not be read, each with the index of the puzzle that follows it.
 * @property {(Message & { message: string })[]} notices Choices that the user should check.
 */

/** @typedef {{ cols?: number, signal?: AbortSignal }} ReadOptions */

const MEGABYTES = 20;

/** Refuses a text or file past the limit before it is copied anywhere. @param {number} length */
export function checkLength(length) {
  if (length > MEGABYTES * 2 ** 20) throw new SolverError('read-too-long', { megabytes: MEGABYTES });
}

/** @param {Message} message */
const withSentence = ({ code, params }) => ({ code, params, message: describe({ code, params }) });

/**
 * @param {import('./solver.js').Solver} solver
 * @param {string} text
 * @param {ReadOptions} [options]
 * @returns {Promise<Reading>}
 */
export async function parse(solver, text, options = {}) {
  checkOptions(options, ['cols', 'signal']);
  if (typeof text !== 'string') throw wrongType('text', 'string', text);
  checkLength(text.length);
  const { cols, signal } = options;
  const session = await solver.open('parse', { text, cols }, { signal });
  try {
    /** @type {Reading} */
    const reading = { puzzles: [], lines: [], errors: [], notices: session.value.notices.map(withSentence) };
    for (let from = 0; from < session.value.count; from = reading.puzzles.length + reading.errors.length) {
      unpack(await session.call('page', { from }, { signal }), reading);
    }
    if (reading.errors.length > 0) {
      const params = { count: reading.errors.length, cause: reading.errors[0] };
      reading.notices.unshift(withSentence({ code: 'read-skipped', params }));
    }
    return reading;
  } finally {
    session.close();
  }
}

/**
 * See entryPage in wasm/notation.go.
 * @param {{ heads: Int32Array, tiles: Uint16Array, faults: Message[], presets: GoalPreset[] }} page
 * @param {Reading} reading
 */
function unpack({ heads, tiles, faults, presets }, { puzzles, lines, errors }) {
  const [BOARD_GOAL, FIRST_PRESET] = [1, 2];
  let [tile, fault] = [0, 0];
  /** @param {number} rows @param {number} cols */
  const nextBoard = (rows, cols) => Array.from({ length: rows }, () => [...tiles.subarray(tile, (tile += cols))]);
  for (let at = 0; at < heads.length; at += 4) {
    const [line, rows, cols, goal] = heads.subarray(at, at + 4);
    if (rows === 0) {
      errors.push({ ...withSentence(faults[fault++]), line, before: puzzles.length });
      continue;
    }
    /** @type {ReadPuzzle} */
    const puzzle = { board: nextBoard(rows, cols) };
    if (goal) puzzle.goal = goal === BOARD_GOAL ? nextBoard(rows, cols) : presets[goal - FIRST_PRESET];
    puzzles.push(puzzle);
    lines.push(line);
  }
}
