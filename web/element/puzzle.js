/** Turns the text of the `board` and `goal` settings into a puzzle. */
import { goalBoards } from '../board/goals.js';
import { fromLink, PRESETS, shapeOf } from '../board/model.js';

/** @import { Board, Goal } from '../board/model.js' */
/** @import { App } from './app.js' */

/** @typedef {{ board: Board, goal: Goal, goalBoard: Board }} Puzzle */

/** @param {string} text */
const goalFromLink = (text) => PRESETS.find((preset) => preset === text) ?? fromLink(text);

/**
 * @param {Board | undefined} board
 * @param {Goal | undefined} goal
 * @returns {Puzzle | undefined}
 */
function puzzleOf(board, goal) {
  if (!board || !goal) return undefined;
  const [goalBoard] = goalBoards(goal, shapeOf(board));
  return goalBoard && { board, goal, goalBoard };
}

/**
 * Reads a well-formed link without the solver.
 * @param {{ board?: string, goal?: string }} text
 */
export const readAtOnce = ({ board = '', goal = 'blank-last' }) => puzzleOf(fromLink(board), goalFromLink(goal));

/**
 * Reads any other notation, or rejects with the solver's account of what is wrong.
 * A goal with no board gets a scramble of its own.
 * @param {{ board?: string, goal?: string }} text
 * @param {App['solver']} starting
 */
export async function readWithSolver(text, starting) {
  const solver = await starting;
  const first = async (/** @type {string} */ source) => (await solver.parse(source)).puzzles[0];
  const written = text.board ? await first(text.board) : undefined;

  /** @type {Goal} */
  let goal = written?.goal ?? 'blank-last';
  if (text.goal) {
    // Text with no digit is meant as a preset's name, and `inspect` lists those if it is not one.
    goal = /\d/.test(text.goal) ? (await first(text.goal)).board : /** @type {Goal} */ (text.goal);
  }
  const shape = typeof goal === 'string' ? { rows: 3, cols: 3 } : shapeOf(goal);
  const board = written?.board ?? (await solver.scramble({ ...shape, goal, seed: 1 }));
  await solver.inspect({ board, goal });
  return /** @type {Puzzle} */ (puzzleOf(board, goal));
}
