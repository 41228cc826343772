/** The algorithm in the words of a textbook, with a line for each rule that is in force. */
import { isBestFirst, isIterative } from '../../rules/rules.js';

/** @import { CompleteRules, StepKind } from '../../solver/trace.js' */

/** @typedef {[indent: number, code: string, ...lights: StepKind[]]} Line */

/** How an algorithm decides which node is next. @param {CompleteRules} rules */
export function discipline(rules) {
  if (isIterative(rules)) return 'bounded';
  if (isBestFirst(rules)) return 'best';
  return rules.algorithm === 'dfs' ? 'stack' : 'queue';
}

/**
 * The lines of pseudocode, each with the kinds of step that it carries out.
 * @param {CompleteRules} rules
 * @returns {Line[]}
 */
export function pseudocode(rules) {
  const { algorithm, duplicates, goalTest, depthLimit, maxOpen } = rules;
  const isTwoSided = algorithm === 'bidirectional';
  const testsChildren = goalTest === 'generate' && !isTwoSided;

  /** @type {(Line | false)[]} What both loops do with a node, up to keeping a child. */
  const visit = [
    goalTest === 'select' && !isTwoSided && [1, 'code-goal', 'goal'],
    depthLimit !== undefined && [1, 'code-cutoff', 'cutoff'],
    [1, 'code-children', 'expand'],
    duplicates === 'graph' && isBestFirst(rules) && [2, 'code-replace', 'replace', 'reopen'],
    duplicates !== 'none' && [2, `code-drop-${duplicates}`, 'drop'],
  ];
  /** @type {Line | false} */
  const childTest = testsChildren && [2, 'code-child-goal', 'goal'];

  /** @type {(Line | false)[]} */
  const lines = isIterative(rules)
    ? [
        [0, `code-bounds-${algorithm}`],
        [1, 'code-iteration', 'root'],
        [0, 'code-visit', 'select'],
        ...visit,
        childTest,
        [2, 'code-over-bound', 'over-bound'],
        [2, 'code-descend', 'add'],
        [1, 'code-return', 'return'],
      ]
    : [
        [0, isTwoSided ? 'code-start-both' : 'code-start', 'root'],
        [0, isTwoSided ? 'code-while-both' : 'code-while', 'end'],
        [1, `code-select-${discipline(rules)}`, 'select'],
        ...visit,
        [2, `code-add-${discipline(rules)}`, 'add'],
        childTest,
        isTwoSided && [2, 'code-meet', 'meet', 'goal'],
        maxOpen !== undefined && [1, 'code-prune', 'forget'],
      ];
  return lines.filter((line) => line !== false);
}
