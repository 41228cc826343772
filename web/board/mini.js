/** A small, still board in SVG: a template rather than a component, so that hundreds are cheap. */
import { html, nothing, svg } from 'lit';
import { cellsByTile, shapeOf } from './model.js';

/** @import { Board } from './model.js' */

/** The side of a cell, and the margin round the cells, in the units of `miniShapes`. */
export const CELL = 20;
export const MARGIN = 1;

/** Below this many px a cell, numbers cannot be read, and colour shows each tile's goal row instead. */
const SMALLEST_NUMBERED = 9;

/**
 * The colour of the tiles whose goal is in a row. Neighbouring rows differ in lightness as well as hue.
 * @param {number} row
 * @param {number} rows
 */
export const rowColour = (row, rows, lightness = 'var(--row-lightness)') =>
  `oklch(calc(${lightness} - ${(row % 2) * 0.05}) 0.085 ${Math.round(20 + (300 * row) / rows)})`;

/**
 * @typedef {object} MiniOptions
 * @property {number[]} [marked] Tiles to pick out, such as the one just moved.
 * @property {number} [size] The longer side, in px.
 * @property {string} [label] Put before the tiles in the accessible name.
 * @property {Board} [goal] Gives the colours of a board too large for numbers.
 */

/**
 * @param {Board} board
 * @param {MiniOptions} [options]
 */
export function miniBoard(board, { marked = [], size = 64, label = '', goal = board } = {}) {
  const { rows, cols } = shapeOf(board);
  const [width, height] = [cols, rows].map((side) => side * CELL + 2 * MARGIN);
  const scale = size / Math.max(width, height, 3 * CELL);
  const numbered = scale * CELL >= SMALLEST_NUMBERED;
  const tiles = numbered ? board.map((row) => row.join(' ')).join(' / ') : `${rows}×${cols}`;
  return html`
    <svg class="mini" role="img" aria-label=${`${label} ${tiles}`.trim()} viewBox="0 0 ${width} ${height}"
      width=${width * scale} height=${height * scale}>
      ${numbered ? miniShapes(board, marked) : mosaic(board, goal)}
    </svg>
  `;
}

/**
 * The drawing alone, to place in a larger SVG. It is `cols * CELL + 2 * MARGIN` wide.
 * @param {Board} board
 * @param {number[]} [marked]
 */
function miniShapes(board, marked = []) {
  const { cols } = shapeOf(board);
  const tiles = board.flat();
  /** @param {(tile: number) => boolean} test */
  const squares = (test) => tiles.map((tile, cell) => (tile && test(tile) ? square(cell, cols) : '')).join('');
  const fontSize = tiles.length > 100 ? 8 : tiles.length > 10 ? 11 : 13;
  return svg`
    ${tray(board)}
    <path class="mini-tiles" d=${squares((tile) => !marked.includes(tile))}></path>
    <path class="mini-marked" d=${squares((tile) => marked.includes(tile))}></path>
    <g class="mini-numbers" font-size=${fontSize}>
      ${tiles.map((tile, cell) => tile === 0 ? nothing : svg`
        <text class=${marked.includes(tile) ? 'marked' : nothing} x=${MARGIN + CELL * ((cell % cols) + 0.5)}
          y=${MARGIN + CELL * (Math.floor(cell / cols) + 0.5) + 0.36 * fontSize}>${tile}</text>
      `)}
    </g>
  `;
}

/**
 * @param {Board} board
 * @param {Board} goal
 */
function mosaic(board, goal) {
  const { rows, cols } = shapeOf(board);
  const cells = cellsByTile(board);
  return svg`
    ${tray(board)}
    ${goal.map((tiles, row) => svg`
      <path .style=${`fill: ${rowColour(row, rows)}`}
        d=${tiles.map((tile) => (tile ? square(cells[tile], cols) : '')).join('')}></path>
    `)}
  `;
}

/** @param {Board} board */
const tray = (board) => svg`
  <rect class="mini-tray" rx="3" width=${board[0].length * CELL + 2 * MARGIN}
    height=${board.length * CELL + 2 * MARGIN}></rect>
`;

/**
 * The outline of a tile, with rounded corners.
 * @param {number} cell
 * @param {number} cols
 */
const square = (cell, cols) =>
  `M${MARGIN + CELL * (cell % cols) + 2.5} ${MARGIN + CELL * Math.floor(cell / cols) + 0.5}` +
  'h15q2 0 2 2v15q0 2-2 2h-15q-2 0-2-2v-15q0-2 2-2z';
