// A solution as a row of boards joined by arrows, wrapped like lines of text.

import { boardShapes, boardSize, fittingCell } from './board-figure.js';
import { arrow, text, textWidth } from './drawing.js';

/** @import { Path } from '../board/moves.js' */
/** @import { Drawing, Shape } from './drawing.js' */

const MARGIN = 6;
const ARROW_ROOM = 34;
const LABEL_ROOM = 30;
const CAPTION_SIZE = 12;
const LINE_WIDTH = 780;

/**
 * @param {Path} path
 * @param {{ caption: string, start: string, goal: string, moves: (string | number)[] }} words
 * @returns {Drawing}
 */
export function stripFigure(path, words) {
  const cell = fittingCell(path.at(0), 26, 88);
  const { width, height } = boardSize(path.at(0), cell);
  const pitch = { x: width + ARROW_ROOM, y: height + LABEL_ROOM };
  const boards = path.length + 1;
  const lines = Math.ceil(boards / Math.max(1, Math.floor(LINE_WIDTH / pitch.x)));
  const perLine = Math.ceil(boards / lines);
  // Each board follows its arrow, so later lines open with one.
  const indent = MARGIN + (lines > 1 ? ARROW_ROOM : 0);

  /** @type {Shape[]} */
  const shapes = [];
  for (let step = 0; step < boards; step++) {
    const x = indent + (step % perLine) * pitch.x;
    const y = MARGIN + Math.floor(step / perLine) * pitch.y;
    const label = step === 0 ? words.start : step === path.length ? words.goal : step;
    shapes.push(
      ...boardShapes(path.at(step), { x, y, cell, marked: path.tiles[step - 1] }),
      text(x + width / 2, y + height + 11, label, { size: 11, fill: 'muted' }),
    );
    if (step === 0) continue;
    const middle = y + height / 2;
    shapes.push(
      ...arrow([x - ARROW_ROOM + 6, middle], [x - 6, middle]),
      text(x - ARROW_ROOM / 2, middle - 11, words.moves[step - 1], { bold: true, fill: 'accent' }),
    );
  }

  const bottom = MARGIN + lines * pitch.y;
  shapes.push(text(indent, bottom + 6, words.caption, { size: CAPTION_SIZE, anchor: 'start', fill: 'muted' }));
  return {
    title: words.caption,
    width: indent + Math.max(perLine * pitch.x - ARROW_ROOM, textWidth(words.caption, CAPTION_SIZE)) + MARGIN,
    height: bottom + CAPTION_SIZE + MARGIN,
    shapes,
  };
}
