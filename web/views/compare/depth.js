/** Several searches on seeded boards at each distance from the goal, averaged. */
import { html } from 'lit';
import { lineChart } from '../../lab/charts.js';
import { isSteep, measureCell, MEASURES } from '../../lab/outcomes.js';
import { field } from '../../lab/parts.js';
import { size } from '../../messages/format.js';
import { summarize } from '../../rules/summary.js';
import { pointsOf, readRange, readSample, readSearches, searchList, USUAL_SAMPLE } from './experiment.js';

/** The three searches of Russell and Norvig's table. */
const USUAL = 'bfs,goal-test:generate;astar,heuristic:misplaced;astar';
const RANGE = { nearest: 2, farthest: 24, every: 2 };

/** @type {import('./experiment.js').Experiment} */
export default {
  form: (view) => html`
    ${searchList(view, USUAL)}
    <div class="form row no-print">
      ${Object.entries({ ...RANGE, ...USUAL_SAMPLE }).map(([key, usual]) => field(view, key, usual))}
    </div>
  `,

  plan(view) {
    const [searches, depths] = [readSearches(view, USUAL), readRange(view, RANGE, { whole: true })];
    const sample = readSample(view);
    const labels = searches.map((rules) => summarize(rules, view.language));
    // Tables list the costliest search first, and a plan wants it last.
    return {
      measures: MEASURES,
      names: depths.flatMap((depth) => labels.toReversed().map((label) => `${label}, d = ${depth}`)),
      requests: depths.flatMap((distance) => searches.toReversed().map((rules) => ({ ...rules, ...sample, distance }))),
      report({ outcomes }, measure) {
        const bySearch = searches
          .map((_, place) => depths.map((_, row) => outcomes[row * searches.length + place]))
          .reverse();
        const y = view.t(`axis-${measure}`);
        return {
          sheet: {
            name: `depth-${measure}`,
            title: view.t('depth-title', { measure: y, boards: sample.boards, size: size(sample) }),
            columns: [{ label: view.t('depth') }, ...labels.map((label) => ({ label }))],
            rows: depths.map((value, row) => [
              { value },
              ...bySearch.map((column) => measureCell(view, column[row], measure)),
            ]),
          },
          charts: [lineChart({
            name: `depth-${measure}`,
            title: view.t('chart-against', { y, x: view.t('axis-depth') }),
            x: { label: view.t('axis-depth'), values: depths, whole: true },
            y: { label: y, log: isSteep(measure), fromZero: measure !== 'branching' },
            series: labels.map((label, column) => ({ label, data: pointsOf(depths, bySearch[column], measure) })),
          })],
        };
      },
    };
  },
};
