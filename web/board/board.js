import { html, nothing } from 'lit';
import sentences from '../messages/board.js';
import { Component } from '../ui/component.js';
import { boardStyles } from './board-styles.js';
import { SlideInput, SwapInput } from './input.js';
import { rowColour } from './mini.js';
import { cellsByTile, shapeOf } from './model.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Board } from './model.js' */

/** Past this many cells, tiles take the colour of their goal row. */
const MOST_PLAIN_CELLS = 25;

/** When more tiles than this change place at once, they jump rather than slide. */
const MOST_SLIDING = 100;

/** So they do when the boards come quicker than this, as a tile would never arrive. */
const QUICKEST_SLIDE_MS = 70;

/** A tile is 93% of a cell, and translations are in parts of the tile. */
const STRIDE = 100 / 0.93;

/**
 * The large board. It draws `.board`, and tiles slide to their new places whenever that changes.
 *
 *   .goal     the goal's rows: tiles at home are tinted, and large boards are coloured by goal row
 *   .marked   tiles to pick out
 *   .notes    a function from a tile to a few characters for its corner, such as its distance
 *   label     the accessible name
 *   mode      'still' (default); 'slide', which sends `slide` with the moves that the user asked for;
 *             or 'swap', which sends `swap` with two tiles. The owner answers by setting `.board`.
 *
 * --board-size sets the longer side, and --slide the time that a slide takes.
 */
export class BoardView extends Component {
  static properties = { board: {}, goal: {}, marked: {}, notes: {}, label: {}, mode: {}, said: { state: true } };
  static messages = sentences;
  static styles = boardStyles;

  /** @type {HTMLElement[]} By tile. They are placed by hand, so that a move costs only the tiles it moves. */
  tiles = [];
  /** @type {number[]} */
  #cells = [];
  #inputs = { slide: new SlideInput(this), swap: new SwapInput(this), still: undefined };
  #drawnFor = '';
  #movedAt = 0;

  constructor() {
    super();
    /** @type {Board} */
    this.board = [[0]];
    /** @type {Board | undefined} */
    this.goal = undefined;
    /** @type {number[]} */
    this.marked = [];
    /** @type {((tile: number) => string | number | undefined) | undefined} */
    this.notes = undefined;
    this.label = '';
    /** @type {'still' | 'slide' | 'swap'} */
    this.mode = 'still';
    /** What the user just did, for a screen reader. The element's own announcer is inert behind a dialog. */
    this.said = '';
  }

  /**
   * Takes a key that was pressed near the board rather than on it.
   * @param {KeyboardEvent} event
   */
  press(event) {
    if (this.mode === 'slide') this.#inputs.slide.handleEvent(/** @type {PointerEvent & KeyboardEvent} */ (event));
  }

  render() {
    const input = this.#inputs[this.mode];
    const label = this.label || this.t('board');
    return html`
      <div class="tray" data-mode=${this.mode} role=${input ? 'group' : 'img'} tabindex=${this.mode === 'slide' ? 0 : nothing}
        aria-label=${input ? label : `${label} ${this.board.map((row) => row.join(' ')).join(' / ')}`}
        aria-description=${input ? this.t(`board-${this.mode}-help`) : nothing}
        @keydown=${input} @click=${input} @pointerdown=${input} @pointermove=${input} @pointerup=${input}
        @pointercancel=${input}>
        <div class="cells"></div>
      </div>
      <div class="sr-only" aria-live="polite">${this.said}</div>
    `;
  }

  /** @param {PropertyValues} changed */
  updated(changed) {
    const { rows, cols } = shapeOf(this.board);
    const drawnFor = [rows, cols, this.mode, this.language].join();
    if (drawnFor !== this.#drawnFor) this.#makeTiles();
    this.#drawnFor = drawnFor;

    const cells = cellsByTile(this.board);
    const homes = this.goal ? cellsByTile(this.goal) : [];
    const moved = cells.filter((cell, tile) => cell !== this.#cells[tile]).length;
    const byRow = cells.length > MOST_PLAIN_CELLS && homes.length > 0;
    const solved = this.mode !== 'swap' && cells.every((cell, tile) => cell === homes[tile]);
    const { classList } = /** @type {HTMLElement} */ (this.renderRoot.querySelector('.tray'));
    classList.toggle('solved', solved && !byRow);
    classList.toggle('by-row', byRow);
    if (moved > 0) {
      const hurried = this.mode === 'still' && performance.now() - this.#movedAt < QUICKEST_SLIDE_MS;
      classList.toggle('jump', hurried || moved > MOST_SLIDING);
      this.#movedAt = performance.now();
    }

    const recolour = byRow && (changed.has('goal') || this.#cells.length === 0);
    this.tiles.forEach((element, tile) => {
      if (cells[tile] !== this.#cells[tile]) this.#place(tile, cells[tile]);
      if (recolour) element.style.setProperty('--row-colour', rowColour(Math.floor(homes[tile] / cols), rows));
      if (this.notes || changed.has('notes')) element.dataset.note = String(this.notes?.(tile) ?? '');
      element.classList.toggle('home', !byRow && cells[tile] === homes[tile]);
      element.classList.toggle('marked', this.marked.includes(tile));
    });
    this.#cells = cells;
  }

  #makeTiles() {
    const { rows, cols } = shapeOf(this.board);
    const digits = String(rows * cols - 1).length;
    this.style.setProperty('--rows', String(rows));
    this.style.setProperty('--cols', String(cols));
    this.style.setProperty('--type-scale', String([0.46, 0.42, 0.42, 0.38][digits - 1]));
    this.#cells = [];
    this.tiles = Array.from({ length: rows * cols }, (_, tile) => {
      const element = document.createElement('div');
      element.className = tile ? 'tile' : 'tile blank';
      element.textContent = tile ? String(tile) : '';
      if (this.mode !== 'still') element.role = 'button';
      return element;
    });
    this.#inputs[this.mode]?.reset();
    this.renderRoot.querySelector('.cells')?.replaceChildren(...this.tiles);
  }

  /**
   * @param {number} tile
   * @param {number} cell
   */
  #place(tile, cell) {
    const { cols } = shapeOf(this.board);
    const [row, col] = [Math.floor(cell / cols), cell % cols];
    const element = this.tiles[tile];
    element.style.transform = `translate(${col * STRIDE}%, ${row * STRIDE}%)`;
    if (this.mode !== 'still') element.ariaLabel = this.t('tile', { tile, row: row + 1, col: col + 1 });
  }
}

customElements.define('slidelab-board', BoardView);
