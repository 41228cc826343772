/** Lays out the preset goals, so that the goal is in sight before the solver has loaded. */
import { PRESETS, toLink, toRows } from './model.js';

/** @import { Board, Goal, Shape } from './model.js' */

const RING_TILES = 8;

/**
 * The boards that count as a goal: eight for the ring, otherwise one, and none if it does not fit the shape.
 * @param {Goal} goal
 * @param {Shape} shape
 * @returns {Board[]}
 */
export function goalBoards(goal, { rows, cols }) {
  if (typeof goal !== 'string') return goal.length === rows && goal[0].length === cols ? [goal] : [];
  const cells = rows * cols;
  switch (goal) {
    case 'spiral':
      return [spiral(rows, cols, 1).map((row) => row.map((tile) => tile % cells))];
    case 'ring':
      return rows === 3 && cols === 3 ? Array.from({ length: RING_TILES }, (_, turn) => ring(turn)) : [];
    default: {
      const first = goal === 'blank-first' ? 0 : 1;
      return [toRows(Array.from({ length: cells }, (_, cell) => (first + cell) % cells), cols)];
    }
  }
}

/**
 * The presets that a shape can have.
 * @param {Shape} shape
 */
export const presetsFor = (shape) => PRESETS.filter((preset) => goalBoards(preset, shape).length > 0);

/**
 * @param {Board} board
 * @param {Goal} goal
 */
export const isGoal = (board, goal) =>
  goalBoards(goal, { rows: board.length, cols: board[0].length }).some((each) => toLink(each) === toLink(board));

/**
 * The code of a goal's name among the common words.
 * @param {Goal} goal
 */
export const goalCode = (goal) => `goal-${typeof goal === 'string' ? goal : 'custom'}`;

/**
 * A spiral is its top row, above a smaller spiral turned a quarter clockwise.
 * @param {number} rows
 * @param {number} cols
 * @param {number} first
 * @returns {Board}
 */
function spiral(rows, cols, first) {
  const top = Array.from({ length: cols }, (_, col) => first + col);
  if (rows === 1) return [top];
  const rest = spiral(cols, rows - 1, first + cols);
  return [top, ...rest[0].map((_, col) => rest.map((row) => row[col]).reverse())];
}

/** @param {number} turn */
const ring = (turn) =>
  spiral(3, 3, 0).map((row) =>
    row.map((place) => (place === RING_TILES ? 0 : ((place + RING_TILES - turn) % RING_TILES) + 1)),
  );
