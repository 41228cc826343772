/** A list of searches as one setting: `bfs;dfs,order:RLDU;astar,heuristic:misplaced`. */
import { rulesFromSettings, rulesToSettings } from '../../rules/rules.js';

/** @import { Rules } from '../../rules/rules.js' */

export const MAX_SEARCHES = 12;

/** @param {Rules[]} searches */
export const searchesToText = (searches) =>
  searches
    .map(({ algorithm, ...rules }) => {
      const written = Object.entries(rulesToSettings(rules)).filter(([, value]) => value !== undefined);
      return [algorithm, ...written.map(([key, value]) => `${key}:${value?.replace(/[;,:]/g, ' ')}`)].join(',');
    })
    .join(';');

/**
 * @param {string} text
 * @returns {Rules[]} Unchecked: the solver refuses a bad rule by name.
 */
export const searchesFromText = (text) =>
  text.split(';').filter((search) => search.trim()).map((search) => {
    const [algorithm, ...rules] = search.split(',').map((part) => part.trim());
    const settings = rules.map((rule) => rule.split(':')).map(([key, value = '']) => [key, value]);
    return rulesFromSettings({ ...Object.fromEntries(settings), algorithm });
  });
