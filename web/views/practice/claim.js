/** Has the solver review a student's trace or counts, and then look for rules that explain them. */
import { ALGORITHMS } from '../../rules/rules.js';

/** @import { Board } from '../../board/model.js' */
/** @import { Rules } from '../../rules/rules.js' */
/** @import { Solver } from '../../solver/solver.js' */
/** @import { Message } from '../../solver/types.js' */

/**
 * @typedef {{ name: string, value: number, counter: string, withStart: boolean, actual: number }} Reading
 *   A claimed count beside the search's own.
 * @typedef {{ index: number, step: number, given: Board, expected: Board | null, reason: Message }} Difference
 * @typedef {{ rules: Rules, changes: string[], orders: string[], readings: Reading[] }} Match
 *   `changes` names the rules that differ, and `orders` are those of the children that all fit.
 *
 * @typedef {object} Check
 * @property {boolean} agrees
 * @property {number} boards How many the text holds.
 * @property {Difference | null} difference
 * @property {Reading[]} readings
 * @property {boolean} stopped The stated search met a limit.
 * @property {Match[]} matches The fewest changes first.
 * @property {number} tried Sets of rules.
 * @property {boolean} expired Some were left untried.
 */

/**
 * @param {Solver} solver
 * @param {Rules} request A board, a goal, the stated rules and the `text`.
 * @param {{ signal: AbortSignal, onProgress: (check: Check) => void }} options
 */
export async function checkClaim(solver, request, { signal, onProgress }) {
  /** @type {Check} */
  const check = { ...(await solver.run('review', request, { signal })), matches: [], tried: 0, expired: false };
  onProgress(check);
  if (check.agrees || check.difference?.reason.code === 'differs-start') return check;

  /** @param {string[]} algorithms */
  const inquire = (algorithms) =>
    solver.runAll('inquire', algorithms.map((suspect) => ({ ...request, suspect })), {
      signal,
      onResult({ matches = [], tried = 0, expired = true }) {
        check.matches = [...check.matches, ...matches].sort(byChanges);
        check.tried += tried;
        check.expired ||= expired;
        onProgress(check);
      },
    });
  // Among many algorithms a count can match by chance, so the others are tried only if the stated one fails.
  await inquire([String(request.algorithm)]);
  if (check.matches.length === 0) await inquire(ALGORITHMS.filter((algorithm) => algorithm !== request.algorithm));
  return check;
}

/** @param {Match} a @param {Match} b */
const byChanges = (a, b) =>
  a.changes.length - b.changes.length ||
  ALGORITHMS.indexOf(String(a.rules.algorithm)) - ALGORITHMS.indexOf(String(b.rules.algorithm));
