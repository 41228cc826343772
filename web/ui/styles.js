/**
 * The shared look, which every Component adopts. Write plain HTML with these classes:
 *
 *   text      h2 h3 .eyebrow .muted .small .math .mono .sr-only
 *   layout    .stack (column) .row (wraps) .row.spread .card .scroll .no-print
 *   buttons   button, with .primary .quiet .icon .large; aria-pressed for a toggle
 *   fields    <label class="field">Name <input></label>, <label class="check"><input> Name</label>,
 *             .fields for a grid of them
 *   tables    table, with .num cells and tr[aria-current]; wrap in .scroll with tabindex="0"
 *   the rest  details > summary, progress, .badge (.good .warn .bad), and the templates of parts.js
 */
import { css } from 'lit';

const text = css`
  :host { display: block; min-width: 0; }
  :host([hidden]), [hidden] { display: none !important; }
  *, ::before, ::after { box-sizing: border-box; }
  :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
  h1, h2, h3, h4, p, figure, dl, dd, pre { margin: 0; }
  h1, h2, h3 { font-family: var(--serif); font-weight: 600; line-height: 1.25; }
  h2 { font-size: 22px; }
  h3 { font-size: 17px; }
  p { max-width: 72ch; overflow-wrap: anywhere; }
  a { color: var(--accent); text-underline-offset: 2px; }
  code, pre, .mono { font-family: var(--mono); font-size: 13px; }
  .math, var { font-family: var(--serif); font-style: italic; }
  .muted, figcaption { color: var(--muted); }
  .small, figcaption { font-size: 13px; }
  .eyebrow {
    font: 600 11.5px/1.4 var(--sans);
    letter-spacing: 0.07em;
    text-transform: uppercase;
    color: var(--muted);
  }
  .sr-only {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

const layout = css`
  .stack { --gap: 14px; display: flex; flex-direction: column; gap: var(--gap); min-width: 0; }
  .row { display: flex; flex-wrap: wrap; align-items: center; gap: 8px; }
  .spread { justify-content: space-between; }
  .scroll { overflow: auto; position: relative; max-width: 100%; scrollbar-width: thin; }
  /* A shade shows that a table goes on. At the table's end, a patch that scrolls with it covers the shade. */
  .scroll:has(table, [role='table']) {
    background:
      linear-gradient(to left, var(--ground, var(--paper)) 50%, transparent) right / 48px 100% no-repeat local,
      linear-gradient(to left, color-mix(in srgb, var(--ink) 22%, transparent), transparent) right / 16px 100% no-repeat;
  }
  .card {
    --ground: var(--surface);
    min-width: 0;
    padding: 16px;
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 1.5);
    background: var(--surface);
  }
`;

const controls = css`
  button, input, select, textarea { font: inherit; color: var(--ink); accent-color: var(--accent); }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 7px;
    min-height: 36px;
    padding: 4px 14px;
    border: 1px solid color-mix(in srgb, var(--ink) 24%, var(--paper));
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 14px;
    font-weight: 500;
    line-height: 1.25;
    cursor: pointer;
    touch-action: manipulation;
  }
  button:hover { border-color: var(--edge); }
  button.quiet { padding-inline: 10px; border-color: transparent; background: none; }
  button.quiet:hover { background: var(--well); }
  button.icon { flex: none; width: 36px; padding: 0; }
  button.large { min-height: 46px; padding-inline: 28px; font-size: 16px; }
  button[aria-pressed='true'] { border-color: var(--accent); background: var(--accent-soft); color: var(--accent); }
  button.primary { border-color: var(--accent); background: var(--accent); color: var(--on-accent); font-weight: 600; }
  button.primary:hover { background: color-mix(in srgb, var(--accent) 86%, var(--ink)); }
  :disabled, button[aria-disabled='true'] { opacity: 0.45; cursor: default; }
  svg.icon { flex: none; width: 18px; height: 18px; }

  :where(input:not([type='checkbox'], [type='radio'], [type='range'], [type='file'])), select, textarea {
    min-width: 0;
    max-width: 100%;
    min-height: 36px;
    padding: 5px 10px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: 14px;
  }
  textarea { width: 100%; font-family: var(--mono); line-height: 1.5; resize: vertical; }
  input[type='range'] { min-width: 0; height: 24px; margin: 0; cursor: pointer; }
  @media not (forced-colors: active) {
    select {
      --chevron: transparent 36%, var(--muted) 38% 54%, transparent 56%;
      appearance: none;
      padding-inline-end: 28px;
      background:
        linear-gradient(45deg, var(--chevron)) right 15px center / 5px 5px no-repeat,
        linear-gradient(-45deg, var(--chevron)) right 10px center / 5px 5px no-repeat,
        var(--surface);
      text-overflow: ellipsis;
      cursor: pointer;
    }
  }
  ::placeholder { color: var(--muted); opacity: 1; }
  [aria-invalid='true'] { border-color: var(--bad) !important; }
  fieldset { min-width: 0; margin: 0; padding: 0; border: 0; }
  legend { padding: 0; }
  .field { display: flex; flex-direction: column; gap: 4px; min-width: 0; font-size: 13px; color: var(--muted); }
  .fields { display: grid; grid-template-columns: repeat(auto-fill, minmax(150px, 1fr)); gap: 12px; align-items: end; }
  .check { display: inline-flex; align-items: center; gap: 8px; min-height: 28px; font-size: 14px; }
  .check input { flex: none; width: 18px; height: 18px; margin: 0; }

  .segmented {
    display: inline-flex;
    flex-wrap: wrap;
    width: fit-content;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--well);
  }
  .segmented button { min-height: 30px; padding: 2px 11px; border-color: transparent; background: none; font-size: 13px; }
  .segmented button[aria-pressed='true'] { border-color: var(--accent); background: var(--surface); }

  summary { padding-block: 6px; border-radius: 4px; font-size: 14px; font-weight: 500; list-style: none; cursor: pointer; }
  summary::before {
    content: '';
    display: inline-block;
    width: 7px;
    height: 7px;
    margin: 0 11px 1px 2px;
    border: solid var(--muted);
    border-width: 0 1.5px 1.5px 0;
    rotate: -45deg;
  }
  details[open] > summary { margin-bottom: 6px; }
  details[open] > summary::before { rotate: 45deg; translate: 0 -2px; }
  progress { appearance: none; width: 100%; height: 6px; border: 0; border-radius: 3px; background: var(--line); }
  ::-webkit-progress-bar { background: none; }
  ::-webkit-progress-value { border-radius: 3px; background: var(--accent); }
  ::-moz-progress-bar { border-radius: 3px; background: var(--accent); }
  progress:indeterminate { appearance: auto; height: 14px; background: none; accent-color: var(--accent); }
`;

// Tables are ruled as in a book: above, below and under the head, and never upright.
const data = css`
  table { width: 100%; border-collapse: collapse; border-block: 1.5px solid var(--ink); font-size: 14px; }
  caption { padding-bottom: 8px; color: var(--muted); font-size: 13px; text-align: start; }
  th, td { padding: 6px 10px; text-align: start; font-variant-numeric: tabular-nums; }
  th { font-weight: 600; }
  thead th { border-bottom: 1px solid var(--edge); font-size: 13px; vertical-align: bottom; }
  tbody tr + tr { border-top: 1px solid var(--line); }
  tr[aria-current]:not([aria-current='false']) { background: var(--accent-soft); }
  .num { text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums; }

  .figures { display: flex; flex-wrap: wrap; gap: 8px clamp(13px, 3cqw, 24px); }
  .figures dt { color: var(--muted); font-size: 12.5px; }
  .figures dd { font-size: 16px; font-weight: 500; font-variant-numeric: tabular-nums; }

  .good { --tone: var(--good); }
  .warn { --tone: var(--warn); }
  .bad { --tone: var(--bad); }
  .badge {
    display: inline-flex;
    align-items: center;
    gap: 4px;
    padding: 2px 10px;
    border-radius: 99px;
    background: color-mix(in srgb, var(--tone, var(--accent)) 11%, var(--surface));
    color: var(--tone, var(--accent));
    font: 600 12.5px/1.5 var(--sans);
  }
  .badge svg.icon { width: 14px; height: 14px; }
  .notice {
    display: flex;
    gap: 10px;
    padding: 11px 14px;
    border: 1px solid color-mix(in srgb, var(--tone, var(--accent)) 30%, var(--surface));
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone, var(--accent)) 7%, var(--surface));
    font-size: 14px;
  }
  .notice > svg { margin-top: 1px; color: var(--tone, var(--accent)); }
  .notice > div { flex: 1; min-width: 0; overflow-wrap: anywhere; }

  .mini { flex: none; max-width: 100%; height: auto; vertical-align: middle; }
  .mini-tray { fill: var(--tray); }
  .mini-tiles { fill: var(--tile); }
  .mini-marked { fill: var(--accent); }
  .mini-numbers { fill: var(--ink); font-family: var(--sans); font-weight: 550; text-anchor: middle; }
  .mini-numbers .marked { fill: var(--on-accent); }
`;

const media = css`
  @media (prefers-reduced-motion: reduce) {
    *, ::before, ::after { transition: none !important; animation: none !important; }
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'], [aria-current]:not([aria-current='false']) { outline: 2px solid Highlight; }
  }
  @media print {
    .no-print, button:not(.printed), input[type='range'], details:not([open]) { display: none !important; }
    select { border: 0; background: none; }
    summary::before { display: none; }
    .scroll { overflow: visible; max-height: none !important; }
    figure, tr, .notice, .mini { break-inside: avoid; }
  }
`;

export const shared = [text, layout, controls, data, media];
