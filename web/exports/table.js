// Tables as CSV, Markdown and LaTeX.

import { escapeMarkdown, escapeTex, withTexNeeds } from './escape.js';
import { pacer } from '../pacer.js';

/**
 * @typedef {string | number | boolean | null | undefined} Cell
 * @typedef {{ columns: string[], rows: Cell[][] }} Table
 */

/** In LaTeX, a column with a cell of more letters than this wraps its lines. */
const LONG_CELL = 30;

/** @param {Cell} cell */
const cellText = (cell) => String(cell ?? '');

/** @param {Table} table */
export async function toCsv({ columns, rows }) {
  const lines = await writeRows([columns, ...rows], (row) => `${row.map(csvField).join(',')}\r\n`);
  // Without the byte-order mark, Excel does not read the file as UTF-8.
  return `\ufeff${lines}`;
}

/** @param {Cell} cell */
function csvField(cell) {
  const wouldBeFormula = typeof cell === 'string' && /^\s*[=+\-@＝＋－＠]/.test(cell);
  const text = wouldBeFormula ? `'${cell}` : cellText(cell);
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** @param {Table} table */
export async function toMarkdown(table) {
  /** @param {Cell[]} row */
  const write = (row) => `| ${row.map((cell) => escapeMarkdown(cellText(cell))).join(' | ')} |\n`;
  const rule = columnKinds(table).map((kind) => (kind === 'number' ? '--:' : '---'));
  return writeRows([table.columns, rule, ...table.rows], write);
}

/**
 * A longtable, which runs over as many pages as it needs.
 * @param {Table} table
 */
export async function toLatex(table) {
  const kinds = columnKinds(table);
  /** @param {Cell[]} row */
  const write = (row) => `  ${row.map((cell) => escapeTex(cellText(cell))).join(' & ')} \\\\\n`;
  const tex = [
    `\\begin{longtable}{@{}${latexColumns(table, kinds).join('')}@{}}\n`,
    `  \\toprule\n${write(table.columns)}  \\midrule\n  \\endhead\n`,
    await writeRows(table.rows, write),
    '  \\bottomrule\n\\end{longtable}',
  ];
  return withTexNeeds(tex.join(''), ['array', 'booktabs', 'longtable']);
}

/**
 * Long columns share the width that the others leave.
 * @param {Table} table
 * @param {ReturnType<typeof columnKinds>} kinds
 */
function latexColumns(table, kinds) {
  const lettersInLine = 72;
  const taken = kinds.reduce((sum, kind, column) => sum + 2.5 + (kind === 'long' ? 0 : longestCell(table, column)), 0);
  const longColumns = kinds.filter((kind) => kind === 'long').length;
  const share = Math.max(0.15, (1 - taken / lettersInLine) / longColumns).toFixed(2);
  const specifiers = { number: 'r', short: 'l', long: `>{\\raggedright\\arraybackslash}p{${share}\\linewidth}` };
  return kinds.map((kind) => specifiers[kind]);
}

/** @param {Table} table */
function columnKinds(table) {
  return table.columns.map((_, column) => {
    if (table.rows.every((row) => typeof (row[column] ?? 0) === 'number')) return 'number';
    return longestCell(table, column) > LONG_CELL ? 'long' : 'short';
  });
}

/**
 * @param {Table} table
 * @param {number} column
 */
function longestCell({ columns, rows }, column) {
  return rows.reduce((longest, row) => Math.max(longest, cellText(row[column]).length), columns[column].length);
}

/**
 * @param {Cell[][]} rows
 * @param {(row: Cell[]) => string} write
 */
async function writeRows(rows, write) {
  const pause = pacer();
  let text = '';
  for (const [index, row] of rows.entries()) {
    text += write(row);
    if (index % 32 === 0) await pause();
  }
  return text;
}
