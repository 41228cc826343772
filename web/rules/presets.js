/** The rules that well-known courses follow, and searches whose counts have been published. */

/** @import { Rules } from './rules.js' */

/**
 * @typedef {object} Preset
 * @property {string} name In links, and in the codes `preset-NAME` and `preset-NAME-about`.
 * @property {string[]} algorithms Those that its source describes. The first is the default.
 * @property {(algorithm: string) => Rules} rules What differs from the defaults.
 */

/** @type {Preset[]} */
export const PRESETS = [
  {
    name: 'russell-norvig',
    algorithms: ['astar', 'bfs', 'dfs', 'ids', 'ucs', 'greedy', 'idastar', 'bidirectional'],
    rules: (algorithm) => ({
      ...(algorithm === 'bfs' && { goalTest: 'generate' }),
      ...(['dfs', 'ids', 'idastar'].includes(algorithm) && { duplicates: 'path' }),
    }),
  },
  { name: 'columbia', algorithms: ['bfs', 'dfs', 'astar'], rules: () => ({}) },
  { name: 'princeton', algorithms: ['astar'], rules: () => ({ duplicates: 'parent' }) },
  { name: 'korf', algorithms: ['idastar'], rules: () => ({ order: 'ULRD' }) },
  {
    name: 'lurd',
    algorithms: ['astar', 'bfs', 'dfs', 'ucs', 'greedy'],
    rules: (algorithm) => ({
      order: 'LURD',
      ...(algorithm === 'bfs' && { goalTest: 'generate' }),
      ...(['astar', 'greedy'].includes(algorithm) && { heuristic: 'misplaced' }),
    }),
  },
];

const LECTURE = { board: '2,8,3/1,6,4/7,0,5', goal: 'spiral' };

/**
 * The three lecture searches, which select 115, 298 and 8 nodes. `example-NAME` is the code of each one's title.
 * @type {{ name: string, board: string, goal: string, rules: Rules }[]}
 */
export const LECTURE_EXAMPLES = [
  { name: 'bfs', ...LECTURE, rules: { algorithm: 'bfs', duplicates: 'none' } },
  { name: 'dfs', ...LECTURE, rules: { algorithm: 'dfs', order: 'RLDU', duplicates: 'path', depthLimit: 8 } },
  {
    name: 'astar',
    ...LECTURE,
    rules: { algorithm: 'astar', heuristic: 'misplaced', countBlank: true, tieBreak: 'lifo', duplicates: 'none' },
  },
];
