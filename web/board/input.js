/** Turns pointers and keys on a board into slides or swaps. Each class is an event listener. */
import { claimKey } from '../ui/keys.js';
import { shapeOf } from './model.js';
import { movesToSlide, OPPOSITE, play, STEPS } from './moves.js';

/** @import { BoardView } from './board.js' */

/** @type {Record<string, string | undefined>} */
const ARROWS = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

/** A pointer that travels this many px is dragging, not clicking. */
const DRAG_DISTANCE = 14;

/** Tells clicks from drags. A subclass says what each means. */
class BoardInput {
  /** @type {{ tile: number, x: number, y: number } | undefined} */
  #press;
  #dragging = false;

  /** @param {BoardView} view */
  constructor(view) {
    this.view = view;
  }

  /** @param {PointerEvent & KeyboardEvent} event */
  handleEvent(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const tile = this.view.tiles.indexOf(target);
    switch (event.type) {
      case 'keydown':
        if (event.altKey || event.ctrlKey || event.metaKey || !this.key(event.key, tile)) break;
        claimKey(event);
        break;
      case 'click':
        if (!this.#dragging && tile >= 0) this.choose(tile);
        this.#dragging = false;
        break;
      case 'pointerdown':
        if (event.button !== 0 || !event.isPrimary) break;
        this.#press = { tile, x: event.clientX, y: event.clientY };
        this.#dragging = false;
        target.setPointerCapture(event.pointerId);
        break;
      default:
        this.#follow(event);
    }
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    if (!this.#press || !event.isPrimary) return;
    const { tile, x, y } = this.#press;
    const [dx, dy] = [event.clientX - x, event.clientY - y];
    const began = !this.#dragging && Math.hypot(dx, dy) >= DRAG_DISTANCE;
    this.#dragging ||= began;
    if (began) this.swipe(tile, Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? 'R' : 'L') : dy > 0 ? 'D' : 'U');
    if (this.#dragging) this.drag(tile, dx, dy, event);
    if (event.type !== 'pointermove') this.#press = undefined;
  }

  /** Readies a new set of tiles. */
  reset() {}

  /** @type {(key: string, tile: number) => boolean} Says whether the key was used. */
  key = () => false;
  /** @type {(tile: number) => void} */
  choose = () => {};
  /** @type {(tile: number, way: string) => void} Once, as a drag begins. The tile is -1 between tiles. */
  swipe = () => {};
  /** @type {(tile: number, dx: number, dy: number, event: PointerEvent) => void} Until it ends. */
  drag = () => {};
}

/** Playing. Arrows and swipes name the way a tile goes. */
export class SlideInput extends BoardInput {
  /** @type {BoardInput['key']} */
  key = (key) => {
    const way = ARROWS[key];
    if (way) this.#slide(OPPOSITE[way]);
    return way !== undefined;
  };

  /** @type {BoardInput['choose']} */
  choose = (tile) => this.#slide(movesToSlide(this.view.board, tile));

  /** @type {BoardInput['swipe']} */
  swipe = (tile, way) => {
    const whole = tile > 0 ? movesToSlide(this.view.board, tile) : '';
    this.#slide(whole.startsWith(OPPOSITE[way]) ? whole : OPPOSITE[way]);
  };

  /** @param {string} moves */
  #slide(moves) {
    const { tiles } = play(this.view.board, moves);
    if (tiles.length === 0) return;
    this.view.said = this.view.t('tiles-slid', { tiles, way: OPPOSITE[moves[0]] });
    this.view.emit('slide', moves);
  }
}

/** Editing. Arrows move the focus, and Enter or Space chooses a tile. */
export class SwapInput extends BoardInput {
  #chosen = -1;
  #focused = 0;

  reset() {
    this.#chosen = -1;
    this.#focused = this.view.board[0][0];
    this.view.tiles.forEach((element, tile) => {
      element.tabIndex = tile === this.#focused ? 0 : -1;
      element.ariaPressed = 'false';
    });
  }

  /** @type {BoardInput['key']} */
  key = (key, tile) => {
    if (key === 'Enter' || key === ' ') this.choose(tile);
    else if (ARROWS[key]) this.#focus(this.#neighbour(tile, ARROWS[key]));
    else return false;
    return true;
  };

  /** @type {BoardInput['choose']} */
  choose = (tile) => {
    const first = this.#chosen;
    this.#focus(tile);
    this.#hold(first < 0 ? tile : -1);
    if (first >= 0) this.#swap(first, tile);
  };

  /** @type {BoardInput['drag']} */
  drag = (tile, dx, dy, event) => {
    const element = this.view.tiles[tile];
    if (!element) return;
    const moving = event.type === 'pointermove';
    element.classList.toggle('dragged', moving);
    element.style.translate = moving ? `${dx}px ${dy}px` : '';
    if (event.type !== 'pointerup') return;

    const { rows, cols } = shapeOf(this.view.board);
    const box = /** @type {HTMLElement} */ (element.parentElement).getBoundingClientRect();
    const row = Math.floor(((event.clientY - box.top) / box.height) * rows);
    const other = this.view.board[row]?.[Math.floor(((event.clientX - box.left) / box.width) * cols)];
    this.#hold(-1);
    if (other !== undefined) this.#swap(tile, other);
  };

  /**
   * @param {number} tile
   * @param {string} way
   */
  #neighbour(tile, way) {
    const { board } = this.view;
    const row = board.findIndex((tiles) => tiles.includes(tile));
    const [down, right] = STEPS[way];
    return board[row + down]?.[board[row].indexOf(tile) + right] ?? tile;
  }

  /** @param {number} tile */
  #focus(tile) {
    this.view.tiles[this.#focused].tabIndex = -1;
    this.view.tiles[tile].tabIndex = 0;
    this.view.tiles[tile].focus();
    this.#focused = tile;
  }

  /** @param {number} tile Or -1 for none. */
  #hold(tile) {
    this.view.tiles[this.#chosen]?.setAttribute('aria-pressed', 'false');
    this.view.tiles[tile]?.setAttribute('aria-pressed', 'true');
    this.#chosen = tile;
  }

  /**
   * @param {number} tile
   * @param {number} other
   */
  #swap(tile, other) {
    if (tile === other) return;
    this.view.said = this.view.t('tiles-swapped', { tile, other });
    this.view.emit('swap', [tile, other]);
  }
}
