// A board as shapes, alone or as part of a larger figure.

import { shapeOf } from '../board/model.js';
import { rect, text } from './drawing.js';

/** @import { Board } from '../board/model.js' */
/** @import { Drawing, Paint, Shape } from './drawing.js' */

/**
 * @typedef {object} BoardStyle
 * @property {number} [x] left
 * @property {number} [y] top
 * @property {number} cell the side of one cell
 * @property {number} [marked] a tile to pick out, such as the one that just moved
 * @property {[cols: number, rows: number]} [shift] how far the marked tile is from its cell, in mid-slide
 * @property {Paint} [frame] replaces parts of the tray's paint, to tell kinds of board apart
 * @property {boolean} [faded] greys the numbers
 */

/** The gap between tiles, and round them, as a part of a cell. */
const GAP = 0.08;

/**
 * @param {Board} board
 * @param {number} cell
 */
export function boardSize(board, cell) {
  const { rows, cols } = shapeOf(board);
  return { width: (cols + GAP) * cell, height: (rows + GAP) * cell };
}

/**
 * @param {Board} board
 * @param {BoardStyle} style
 * @returns {Shape[]}
 */
export function boardShapes(board, { x = 0, y = 0, cell, marked, shift = [0, 0], frame, faded }) {
  const { width, height } = boardSize(board, cell);
  const side = (1 - GAP) * cell;
  const { rows, cols } = shapeOf(board);
  const digits = String(rows * cols - 1).length;
  const size = cell * Math.min(cell < 24 ? 0.66 : 0.5, 1.2 / digits);

  const tiles = board.flat().flatMap((tile, index) => {
    if (tile === 0) return [];
    const isMarked = tile === marked;
    const left = x + ((index % cols) + GAP + (isMarked ? shift[0] : 0)) * cell;
    const top = y + (Math.floor(index / cols) + GAP + (isMarked ? shift[1] : 0)) * cell;
    const ink = faded ? 'muted' : 'ink';
    return [
      rect(left, top, side, side, { radius: 0.1 * cell, fill: isMarked ? 'accent' : 'paper' }),
      text(left + side / 2, top + side / 2, tile, { size, bold: !faded, fill: isMarked ? 'paper' : ink }),
    ];
  });
  return [rect(x, y, width, height, { radius: 0.16 * cell, fill: 'tray', stroke: 'rule', ...frame }), ...tiles];
}

/**
 * The side of a cell, at most `largest`, that keeps a board within `room` while its numbers stay legible.
 * @param {Board} board
 * @param {number} largest
 * @param {number} room
 */
export function fittingCell(board, largest, room) {
  const { rows, cols } = shapeOf(board);
  return Math.max(20, Math.min(largest, Math.floor(room / Math.max(rows, cols))));
}

/**
 * @param {Board} board
 * @param {string} title
 * @returns {Drawing}
 */
export function boardFigure(board, title) {
  const margin = 4;
  const cell = fittingCell(board, 48, 400);
  const { width, height } = boardSize(board, cell);
  const shapes = boardShapes(board, { x: margin, y: margin, cell });
  return { title, width: width + 2 * margin, height: height + 2 * margin, shapes };
}
