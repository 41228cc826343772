/** A batch as files. The keys are fixed and in English, so that programs, this one among them, can read them. */
import { shapeOf } from '../../board/model.js';
import { Path } from '../../board/moves.js';
import { tableExport } from '../../exports/formats.js';
import { pacer } from '../../pacer.js';

/** @import { Board, Goal } from '../../board/model.js' */
/** @import { Notation } from '../../board/moves.js' */
/** @import { Exportable } from '../../exports/formats.js' */
/** @import { Component } from '../../ui/component.js' */
/** @import { Row } from './run.js' */

const MOVES_COLUMNS = { blank: 'blank_moves', tile: 'tile_moves', number: 'tile_numbers' };

/**
 * "2 8 3/1 6 4/7 0 5". A single row or column needs brackets, or it would read as a list or a date.
 * @param {Goal | undefined} board
 */
function boardText(board) {
  if (typeof board !== 'object') return board;
  const { rows, cols } = shapeOf(board);
  return rows === 1 || cols === 1 ? JSON.stringify(board) : board.map((row) => row.join(' ')).join('/');
}

/**
 * @param {Row} row
 * @param {Notation} notation
 * @param {number} [most] The number of moves to write.
 */
export function movesText({ entry, result }, notation, most) {
  const moves = result?.moves?.slice(0, most);
  if (!moves || notation === 'blank') return moves;
  return new Path(/** @type {Board} */ (entry.board), moves).names(notation).join(notation === 'number' ? ' ' : '');
}

/**
 * @param {Component} host
 * @param {Row} row
 */
function record(host, { number, entry, goal, status, result, error }) {
  const { board, file, line } = entry;
  const note = error ?? result?.reason;
  return {
    number,
    board,
    goal: board && goal,
    status: result?.status ?? status,
    length: result?.length,
    optimal: result?.optimal,
    moves: result?.moves,
    expanded: result?.stats.expanded,
    generated: result?.stats.generated,
    ms: result?.stats.ms,
    file: file || undefined,
    line,
    note: note && host.describe(note),
  };
}

/**
 * @template T
 * @param {Row[]} rows
 * @param {(row: Row) => T} convert
 */
async function mapPaced(rows, convert) {
  const pause = pacer();
  const converted = [];
  for (const row of rows) {
    converted.push(convert(row));
    await pause();
  }
  return converted;
}

/**
 * @param {Component} host
 * @param {Row[]} rows
 * @param {{ label: string, name: string, keys: (keyof ReturnType<typeof record>)[] }} file
 * @returns {Exportable}
 */
export function rowsExport(host, rows, { label, name, keys }) {
  const { notation } = host.app;
  const exportable = tableExport(label, name, async () => ({
    columns: keys.map((key) => (key === 'moves' ? MOVES_COLUMNS[notation] : key)),
    rows: await mapPaced(rows, (row) => {
      const { board, goal, ...rest } = record(host, row);
      const cells = { ...rest, board: boardText(board), goal: boardText(goal), moves: movesText(row, notation) };
      return keys.map((key) => cells[key]);
    }),
  }));
  const make = async () => `[\n${(await mapPaced(rows, (row) => JSON.stringify(record(host, row), keys))).join(',\n')}\n]\n`;
  exportable.formats.splice(1, 0, { label: 'JSON', extension: 'json', make });
  return exportable;
}
