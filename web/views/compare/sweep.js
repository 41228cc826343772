/** One search on one board, over a range of alpha or of weight. */
import { lineChart } from '../../lab/charts.js';
import { isSteep, outcomeTable } from '../../lab/outcomes.js';
import { field, readChoice } from '../../lab/parts.js';
import { rulesEditor } from '../../lab/rules-editor.js';
import { isWeighted, rulesFromSettings } from '../../rules/rules.js';
import { summarize } from '../../rules/summary.js';
import { SolverError } from '../../solver/errors.js';
import { select } from '../../ui/parts.js';
import { pointsOf, readRange } from './experiment.js';

/** @import { Measure } from '../../lab/outcomes.js' */
/** @import { View } from '../view.js' */

const RANGES = { alpha: { from: 0, to: 1.3, by: 0.1 }, weight: { from: 1, to: 5, by: 0.5 } };
const VARIED = /** @type {const} */ (['alpha', 'weight']);
const ALGORITHMS = ['astar', 'idastar'];

/** @type {Measure[]} */
const COSTS = ['generated', 'expanded', 'ms', 'bytes'];
/** @type {Measure[]} */
const PLOTTED = ['length', 'generated', 'ms'];

/** @param {View} view */
const fixedRules = (view) => ({ ...rulesFromSettings(view.settings, 'astar'), alpha: undefined, weight: undefined });

/** @type {import('./experiment.js').Experiment} */
export default {
  form(view) {
    const vary = view.settings.vary === 'weight' ? 'weight' : 'alpha';
    const more = [
      select({
        label: view.t('field-vary'),
        value: vary,
        options: VARIED.map((name) => [name, view.t(`vary-${name}`)]),
        onChange: (name) => view.save({ vary: name, from: undefined, to: undefined, by: undefined }),
      }),
      Object.entries(RANGES[vary]).map(([key, usual]) => field(view, key, usual)),
    ];
    return rulesEditor(view, fixedRules(view), ALGORITHMS, { omitted: VARIED, more });
  },

  plan(view) {
    const vary = readChoice(view, 'vary', VARIED);
    const values = readRange(view, RANGES[vary], { whole: false });
    const rules = fixedRules(view);
    if (!isWeighted(rules)) {
      throw new SolverError('option-choice', { option: 'algorithm', value: rules.algorithm, choices: ALGORITHMS });
    }
    const symbol = vary === 'alpha' ? 'α' : 'w';
    return {
      names: values.map((value) => `${symbol} = ${value}`),
      requests: values.map((value) => ({ ...rules, [vary]: value, board: view.board, goal: view.goal })),
      report: ({ outcomes, optimum }) => ({
        sheet: {
          name: 'sweep',
          title: summarize(rules, view.language),
          ...outcomeTable(view, { outcomes, optimum }, {
            column: { label: symbol },
            heads: values.map((value) => ({ value })),
            costs: COSTS,
          }),
        },
        charts: PLOTTED.map((measure) => lineChart({
          name: `sweep-${measure}`,
          title: view.t('chart-against', { y: view.t(`axis-${measure}`), x: symbol }),
          x: { label: view.t(`vary-${vary}`), values },
          y: { label: view.t(`axis-${measure}`), log: isSteep(measure), fromZero: true, whole: measure === 'length' },
          series: [{ data: pointsOf(values, outcomes, measure) }],
          level: measure === 'length' && optimum ? { label: view.t('optimum', { optimum }), y: optimum } : undefined,
        })),
      }),
    };
  },
};
