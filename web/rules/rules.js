/**
 * Search rules as forms and links hold them. Go checks them and gives them their meaning.
 *
 *     const rules = rulesFromSettings(this.settings);        // { algorithm: 'bfs', tieBreak: 'lifo' }
 *     solver.solve({ board, goal, ...rules });
 *     this.save(rulesToSettings(rules));                     // algorithm=bfs&tie-break=lifo
 */
import { PRESETS } from './presets.js';

/** @import { Settings } from '../element/app.js' */

/** @typedef {import('../solver/types.js').SearchRules & Record<string, any>} Rules */

export const ALGORITHMS = ['bfs', 'dfs', 'ids', 'ucs', 'greedy', 'astar', 'idastar', 'bidirectional'];
export const HEURISTICS = ['manhattan', 'misplaced', 'linear-conflict', 'walking-distance', 'pattern-database'];

/** @param {Rules} rules */
export const isIterative = ({ algorithm }) => algorithm === 'ids' || algorithm === 'idastar';
/** @param {Rules} rules */
export const isWeighted = ({ algorithm }) => algorithm === 'astar' || algorithm === 'idastar';
/** @param {Rules} rules */
export const isInformed = (rules) => isWeighted(rules) || rules.algorithm === 'greedy';
/** @param {Rules} rules */
export const isBestFirst = ({ algorithm = '' }) => ['ucs', 'greedy', 'astar'].includes(algorithm);

/** @param {Rules} rules */
const sumsTiles = (rules) => isInformed(rules) && ['manhattan', 'misplaced'].includes(ruleValue(rules, 'heuristic'));

/**
 * Each rule's type, its default, and when it has any effect.
 * @type {Record<string, { type: 'text' | 'number' | 'flag', usual?: unknown, applies?: (rules: Rules) => boolean }>}
 */
const RULES = {
  algorithm: { type: 'text', usual: 'auto' },
  heuristic: { type: 'text', usual: 'manhattan', applies: isInformed },
  countBlank: { type: 'flag', usual: false, applies: sumsTiles },
  alpha: { type: 'number', applies: isWeighted },
  weight: { type: 'number', applies: isWeighted },
  order: { type: 'text', usual: 'UDLR' },
  tieBreak: { type: 'text', usual: 'fifo', applies: isBestFirst },
  duplicates: { type: 'text', usual: 'graph' },
  goalTest: { type: 'text', usual: 'select', applies: ({ algorithm }) => algorithm !== 'bidirectional' },
  depthLimit: { type: 'number' },
  maxOpen: { type: 'number', applies: (rules) => !isIterative(rules) },
  maxExpanded: { type: 'number' },
  ignoreParity: { type: 'flag', usual: false },
};

/** @param {Rules} rules @param {string} name */
const usual = (rules, name) => (name === 'duplicates' && isIterative(rules) ? 'parent' : RULES[name].usual);

/** A rule's value, or else its default. @param {Rules} rules @param {string} name */
export const ruleValue = (rules, name) => rules[name] ?? usual(rules, name);

/** Whether a rule has any effect beside the others. @param {Rules} rules @param {string} name */
export const applies = (rules, name) =>
  ruleValue(rules, 'algorithm') !== 'auto' && (RULES[name].applies?.(rules) ?? true);

/**
 * The same search, without the rules that have no effect or have their default. 'auto' comes to `{}`.
 * @param {Rules} rules
 * @returns {Rules}
 */
export const simplified = (rules) =>
  Object.fromEntries(
    Object.keys(RULES)
      .filter((name) => applies(rules, name) && ruleValue(rules, name) !== usual(rules, name))
      .map((name) => [name, rules[name]]),
  );

/** @param {Rules} rules @param {Rules} other */
export const sameRules = (rules, other) => JSON.stringify(simplified(rules)) === JSON.stringify(simplified(other));

/** `tieBreak` is `tie-break` in a link or an attribute. @param {string} name */
export const keyOf = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** @type {Map<string, boolean>} An attribute with no value is true. */
const FLAGS = new Map([['', true], ['true', true], ['1', true], ['false', false], ['0', false]]);

/**
 * Text that is not of a rule's type stays text, for the solver to refuse by name. So a link's
 * heuristic is only ever a name, and never code.
 * @param {string} name
 * @param {string} text
 */
export function ruleFromText(name, text) {
  const { type } = RULES[name];
  if (type === 'flag') return FLAGS.get(text) ?? text;
  if (text.trim() === '') return undefined;
  return type === 'number' && Number.isFinite(Number(text)) ? Number(text) : text;
}

/**
 * Reads the rules in a view's settings. `preset` gives those that are not written out.
 * @param {Settings} settings
 * @param {string} [algorithm] For settings that name none.
 * @returns {Rules}
 */
export function rulesFromSettings(settings, algorithm) {
  /** @type {Rules} */
  const written = {};
  for (const name of Object.keys(RULES)) {
    const text = settings[keyOf(name)] ?? settings[name] ?? settings[name.toLowerCase()];
    const value = text === undefined ? undefined : ruleFromText(name, text);
    if (value !== undefined) written[name] = value;
  }
  const preset = PRESETS.find(({ name }) => name === settings.preset);
  if (preset) {
    const chosen = written.algorithm ?? preset.algorithms[0];
    return { algorithm: chosen, ...preset.rules(chosen), ...written };
  }
  return { ...(algorithm && { algorithm }), ...written };
}

/**
 * The changes that put these rules in a view's settings, and take any others out.
 * @param {Rules} rules
 * @returns {Record<string, string | undefined>}
 */
export function rulesToSettings(rules) {
  const entries = Object.keys(RULES).flatMap((name) => {
    const value = ['object', 'function'].includes(typeof rules[name]) ? undefined : rules[name]?.toString();
    return [[name, undefined], [name.toLowerCase(), undefined], [keyOf(name), value]];
  });
  return { preset: undefined, ...Object.fromEntries(entries) };
}
