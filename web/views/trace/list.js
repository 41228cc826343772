import { virtualize } from '@lit-labs/virtualizer/virtualize.js';
import { css, html, nothing } from 'lit';
import { number } from '../../messages/format.js';
import sentences from '../../messages/trace.js';
import { isInformed } from '../../rules/rules.js';
import { Component } from '../../ui/component.js';
import { nodeName } from './snapshot.js';

/** @import { PropertyValues } from 'lit' */
/** @import { Snapshot } from './snapshot.js' */

const ROW_HEIGHT = 24;

/** Larger boards do not fit in a row. */
const MOST_CELLS = 9;

/** OPEN or CLOSED, as a list to choose a node from. `choose` carries its id. */
export class NodeList extends Component {
  static properties = {
    snapshot: { attribute: false },
    ids: { attribute: false },
    chosen: { attribute: false },
    heading: {},
    remark: {},
  };

  static messages = sentences;

  static styles = css`
    :host { display: flex; flex-direction: column; min-height: 0; font-size: 13px; font-variant-numeric: tabular-nums; }
    header { display: flex; align-items: baseline; gap: 6px; padding-bottom: 2px; white-space: nowrap; }
    header .muted { margin-inline-start: auto; overflow: hidden; font-size: 12px; text-overflow: ellipsis; }
    h2 { font-size: 15px; }
    .line { display: flex; align-items: center; gap: 3px; width: 100%; height: ${ROW_HEIGHT}px; padding-inline: 4px; }
    .line > * { flex: 1 0 auto; width: 15px; text-align: end; white-space: nowrap; }
    .line > .name { width: 26px; text-align: start; }
    .line > .parent { width: 36px; color: var(--muted); }
    .line > .board { width: 84px; font: 12px var(--mono); text-align: center; }
    .columns { flex: none; border-block: 1px solid var(--edge); border-top: 1.5px solid var(--ink); color: var(--muted); }
    .columns > .board { font: inherit; }
    .columns > var { font-size: 15px; }
    .rows { flex: 1; min-height: 0 !important; border-bottom: 1.5px solid var(--ink); scrollbar-width: thin; outline-offset: -2px; }
    [role='option'] { cursor: pointer; }
    [role='option']:hover { background: var(--well); }
    [role='option'].current { background: var(--accent-soft); box-shadow: inset 3px 0 var(--accent); }
    [aria-selected='true'] { outline: 2px solid var(--ink); outline-offset: -2px; border-radius: 4px; }
    @container (width < 460px) { .line > .board { display: none; } }
  `;

  constructor() {
    super();
    this.snapshot = /** @type {Snapshot} */ ({});
    /** @type {number[]} */
    this.ids = [];
    /** @type {number | undefined} */
    this.chosen = undefined;
    this.heading = '';
    this.remark = '';
  }

  render() {
    const { ids, chosen, snapshot: { trace } } = this;
    const values = isInformed(trace.rules) ? /** @type {const} */ (['g', 'h', 'f']) : /** @type {const} */ (['g']);
    const showsBoards = trace.shape.rows * trace.shape.cols <= MOST_CELLS && trace.nodeCount < 10_000;
    /** @param {number} id @param {number} index */
    const row = (id, index) => {
      if (!(id < trace.nodeCount)) return html``; // The virtualizer may ask once more for the last trace's rows.
      const node = trace.node(id);
      const [name, parent] = [nodeName(id), node.parent === null ? '–' : nodeName(node.parent)];
      return html`
        <div class="line ${id === this.snapshot.event.node ? 'current' : ''}" role="option" aria-selected=${id === chosen}
          aria-posinset=${index + 1} aria-setsize=${ids.length} @click=${() => this.emit('choose', id)}
          aria-label=${[name, ...values.map((key) => `${key} ${number(node[key])}`), `${this.t('parent')} ${parent}`].join(', ')}>
          <span class="name">${name}</span>
          ${showsBoards ? html`<span class="board">${boardText(node.board)}</span>` : nothing}
          ${values.map((key, i) => (i === values.length - 1 ? html`<b>${number(node[key], 2)}</b>` : html`<span>${number(node[key], 2)}</span>`))}
          <span class="parent">${parent}</span>
        </div>
      `;
    };
    return html`
      <header>
        <h2>${this.heading}</h2><span>${number(ids.length)}</span><span class="muted">${this.remark}</span>
      </header>
      <div class="line columns" aria-hidden="true">
        <span class="name">${this.t('node')}</span>
        ${showsBoards ? html`<span class="board">${this.t('board')}</span>` : nothing}
        ${values.map((key) => html`<var>${key}</var>`)}<span class="parent">${this.t('parent-short')}</span>
      </div>
      <div class="rows" role="listbox" tabindex="0" aria-label=${this.heading} @keydown=${this.#key}>
        ${virtualize({ scroller: true, items: ids, renderItem: row, keyFunction: (_, index) => index })}
      </div>
    `;
  }

  /** Keeps in sight the chosen node, or else the step's. @param {PropertyValues} changed */
  updated(changed) {
    if (!changed.has('ids') && !changed.has('chosen')) return;
    const rows = /** @type {HTMLElement} */ (this.renderRoot.querySelector('.rows'));
    const index = this.ids.indexOf(this.chosen ?? this.snapshot.event.node ?? -1);
    if (index < 0) return;
    // The virtualizer takes the list's new length in a microtask, and sizes the scroller in a frame.
    requestAnimationFrame(() => {
      const top = index * ROW_HEIGHT;
      rows.scrollTop = Math.max(top + ROW_HEIGHT - rows.clientHeight, Math.min(top, rows.scrollTop));
    });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const at = this.ids.indexOf(this.chosen ?? -1);
    /** @type {Record<string, number>} */
    const targets = { ArrowDown: at + 1, ArrowUp: Math.max(at - 1, 0), Home: 0, End: this.ids.length - 1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    event.stopPropagation();
    if (targets[event.key] in this.ids) this.emit('choose', this.ids[targets[event.key]]);
  }
}

/** "283/164/7_5" @param {number[][]} board */
const boardText = (board) => board.map((row) => row.map((tile) => tile || '_').join('')).join('/');

customElements.define('slidelab-trace-list', NodeList);
