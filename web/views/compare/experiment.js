/** What an experiment is, and the pieces that several are made of. */
import { html } from 'lit';
import { shapeOf } from '../../board/model.js';
import { measured } from '../../lab/outcomes.js';
import { readNumber, readSeed } from '../../lab/parts.js';
import { SolverError } from '../../solver/errors.js';
import './search-list.js';
import { MAX_SEARCHES, searchesFromText, searchesToText } from './searches.js';

/** @import { Chart } from '../../lab/charts.js' */
/** @import { Measure, Outcome } from '../../lab/outcomes.js' */
/** @import { Sheet } from '../../lab/parts.js' */
/** @import { Findings } from '../../lab/run.js' */
/** @import { Rules } from '../../rules/rules.js' */
/** @import { View } from '../view.js' */

/**
 * @typedef {object} Plan
 * @property {Record<string, any>[]} requests Arguments of the `trial` operation, the cheapest first as far as is known.
 * @property {string[]} names Of each request, for notes.
 * @property {Measure[]} [measures] Those that the user may choose to see, the default first.
 * @property {(findings: Findings, measure: Measure) => { sheet: Sheet, charts: Chart[] }} report
 *
 * @typedef {object} Experiment
 * @property {(view: View) => unknown} form
 * @property {(view: View) => Plan} plan Throws a SolverError that names a bad setting.
 */

export const MAX_ROWS = 50;

/** @param {View} view @param {string} usual */
export function readSearches(view, usual) {
  const searches = searchesFromText(view.settings.searches ?? usual);
  readNumber('searches', searches.length, [1, MAX_SEARCHES]);
  return searches;
}

/** @param {View} view @param {string} usual */
export const searchList = (view, usual) => html`
  <slidelab-search-list .searches=${searchesFromText(view.settings.searches ?? usual)}
    @searches=${(/** @type {CustomEvent<Rules[]>} */ { detail }) => view.save({ searches: searchesToText(detail) })}>
  </slidelab-search-list>
`;

/**
 * The values of a range, to three decimals.
 * @param {View} view
 * @param {Record<string, number>} usual The keys of its start, its end and its stride, in that order, with their defaults.
 * @param {{ whole: boolean }} kind
 */
export function readRange(view, usual, kind) {
  const [from, to, by] = Object.keys(usual);
  /** @type {(key: string, low: number) => number} */
  const read = (key, low) => readNumber(key, view.settings[key] ?? usual[key], [low, 1000], kind);
  const first = read(from, 0);
  const [last, stride] = [read(to, first), read(by, kind.whole ? 1 : 0.001)];
  const length = Math.floor((last - first) / stride + 1e-9) + 1;
  if (length > MAX_ROWS) throw new SolverError('lab-rows', { rows: length, limit: MAX_ROWS });
  return Array.from({ length }, (_, i) => Number((first + i * stride).toFixed(3)));
}

export const USUAL_SAMPLE = { boards: 100, seed: 1 };

/** Which boards to draw, but for their distance. @param {View} view */
export const readSample = (view) => ({
  ...shapeOf(view.board),
  goal: view.goal,
  boards: readNumber('boards', view.settings.boards ?? USUAL_SAMPLE.boards, [1, 10_000]),
  seed: readSeed(view),
});

/**
 * The points of a series, for the outcomes that have arrived.
 * @param {number[]} xs
 * @param {(Outcome | undefined)[]} outcomes
 * @param {Measure} measure
 */
export const pointsOf = (xs, outcomes, measure) =>
  xs.flatMap((x, i) => {
    const figure = measured(outcomes[i], measure);
    return figure ? [{ x, ...figure }] : [];
  });
