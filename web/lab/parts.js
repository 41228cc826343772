/** The tables, fields and buttons that the laboratory's views share. */
import { css, html, nothing } from 'lit';
import { figureExport, tableExport } from '../exports/formats.js';
import '../exports/menu.js';
import { number } from '../messages/format.js';
import { SolverError } from '../solver/errors.js';
import { icon } from '../ui/icons.js';
import { valueOf } from '../ui/parts.js';
import './figure.js';

/** @import { Task } from '../ui/task.js' */
/** @import { View } from '../views/view.js' */
/** @import { Chart } from './charts.js' */

/**
 * @typedef {object} Cell
 * @property {string | number} [value] What an export holds.
 * @property {unknown} [shown] What the screen shows, if that is not the value.
 *
 * @typedef {object} Column
 * @property {string} label
 * @property {string} [exported] The label with its unit, where an export has bare numbers.
 * @property {string} [about] Its definition.
 * @property {boolean} [words] It is not right-aligned.
 *
 * @typedef {object} Sheet A table, whose first column heads the rows.
 * @property {string} name Of its files.
 * @property {string} title
 * @property {Column[]} columns
 * @property {Cell[][]} rows
 */

export const labStyles = css`
  .form { align-items: end; gap: 8px 10px; }
  .form .field { gap: 0; }
  .field input { width: 6.5em; }
  .field.wide input { width: 20em; }
  tbody th { font-weight: 500; }
  tbody th:not(.num) { min-width: min(9em, 32cqw); }
  td:not(.num) { min-width: min(15em, 30cqw); }
  thead .num { white-space: normal; word-break: keep-all; }
  .row > p { flex: 1 1 160px; max-width: none; }
  .status:empty { position: absolute; }
`;

/** @param {Sheet} sheet */
export function table({ title, columns, rows }) {
  const classOf = (/** @type {number} */ column) => (columns[column].words ? '' : 'num');
  const content = (/** @type {Cell} */ { value, shown }) => shown ?? (typeof value === 'number' ? number(value) : value);
  return html`
    <div class="scroll" tabindex="0" role="group" aria-label=${title}>
      <table aria-label=${title}>
        <thead>
          <tr>${columns.map(({ label, about }, i) => html`
            <th scope="col" class=${classOf(i)} title=${about ?? nothing}>${label}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(([head, ...cells]) => html`
            <tr>
              <th scope="row" class=${classOf(0)}>${content(head)}</th>
              ${cells.map((cell, i) => html`<td class=${classOf(i + 1)}>${content(cell)}</td>`)}
            </tr>`)}
        </tbody>
      </table>
    </div>
  `;
}

const EXPORT_WIDTH = 520;

/**
 * @param {View} view
 * @param {Sheet[]} sheets
 * @param {Chart[]} [charts]
 */
export function exportMenu(view, sheets, charts = []) {
  if (!view.app.shows('export')) return nothing;
  const items = [
    ...sheets.map(({ name, title, columns, rows }) => tableExport(title, name, () => ({
      columns: columns.map(({ label, exported }) => exported ?? label),
      rows: rows.map((cells) => cells.map(({ value }) => value)),
    }))),
    ...charts.map(({ name, title, draw }) => figureExport(title, name, () => draw(EXPORT_WIDTH))),
  ];
  return html`<slidelab-export .items=${items}></slidelab-export>`;
}

/**
 * One button that starts a task or cancels it, so that the keyboard keeps its place.
 * @param {View} view
 * @param {Task} task
 * @param {string} label
 * @param {() => void} start
 */
export const runButton = (view, task, label, start, { cancel = () => task.cancel(), kind = 'primary' } = {}) => html`
  <button type="button" class=${task.running ? '' : kind} @click=${task.running ? cancel : start}>
    ${icon(task.running ? 'stop' : 'play')} ${task.running ? view.t('cancel') : label}
  </button>
`;

/**
 * A field for a setting, labelled by the sentence `field-KEY`.
 * @param {View} view
 * @param {string} key
 * @param {string | number} usual
 */
export const field = (view, key, usual, { wide = false } = {}) => html`
  <label class="field ${wide ? 'wide' : ''}">
    ${view.t(`field-${key}`)}
    <input inputmode=${wide ? 'text' : 'decimal'} .value=${view.settings[key] ?? String(usual)}
      @change=${(/** @type {Event} */ event) => view.save({ [key]: valueOf(event) })}>
  </label>
`;

/**
 * Reads a number from a link or a field, and refuses a bad one by name.
 * @param {string} option
 * @param {string | number} text
 * @param {[low: number, high: number]} range
 */
export function readNumber(option, text, [low, high], { whole = true } = {}) {
  const value = String(text).trim() === '' ? NaN : Number(text);
  if (Number.isNaN(value) || (whole && !Number.isInteger(value))) {
    throw new SolverError('option-type', { option, want: whole ? 'integer' : 'number', value: text });
  }
  if (value < low || value > high) throw new SolverError('option-range', { option, value, low, high });
  return value;
}

/** @param {View} view */
export const readSeed = (view) => readNumber('seed', view.settings.seed ?? 1, [0, Number.MAX_SAFE_INTEGER]);

/**
 * Reads a setting that has a few choices, the first of them its default.
 * @template {string} Choice
 * @param {View} view
 * @param {string} option
 * @param {readonly Choice[]} choices
 */
export function readChoice(view, option, choices) {
  const value = view.settings[option] ?? choices[0];
  const choice = choices.find((each) => each === value);
  if (!choice) throw new SolverError('option-choice', { option, value, choices });
  return choice;
}

/**
 * Gives what a reading of the settings returns, or what it throws.
 * @template Value
 * @param {() => Value} read
 * @returns {{ value?: Value, error?: SolverError }}
 */
export function tryReading(read) {
  try {
    return { value: read() };
  } catch (error) {
    if (error instanceof SolverError) return { error };
    throw error;
  }
}

/** Whether a link asks for results at once. An attribute with no value does. @param {View} view */
export const wantsRun = ({ settings: { run } }) => run !== undefined && run !== 'false' && run !== '0';
