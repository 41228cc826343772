/** One sentence on what a step did, and why. */
import { OPPOSITE } from '../../board/moves.js';
import { number } from '../../messages/format.js';
import { isBestFirst, isInformed } from '../../rules/rules.js';
import { discipline } from './pseudocode.js';
import { nodeName } from './snapshot.js';

/** @import { Trace } from '../../solver/trace.js' */
/** @import { Component } from '../../ui/component.js' */
/** @import { Snapshot } from './snapshot.js' */

/**
 * A node's f, worked out: "f = 2 + 3 = 5", or "g = 2" in a blind search.
 * @param {Trace} trace
 * @param {number} id
 */
export function workedF({ rules, columns: { nodes } }, id) {
  const [g, h, f] = [nodes.g[id], nodes.h[id], nodes.f[id]].map((value) => number(value));
  const { algorithm, alpha = 1, weight = 1 } = rules;
  if (!isInformed(rules)) return `g = ${g}`;
  if (algorithm === 'greedy') return `f = h = ${h}`;
  if (alpha !== 1) return `f = ${h} + ${alpha}·${g} = ${f}`;
  return `f = ${g} + ${weight === 1 ? '' : `${weight}·`}${h} = ${f}`;
}

/**
 * The move that made a node, naming the blank or the tile as the user has chosen.
 * @param {Component} host
 * @param {{ move: string | null, tile: number | null }} node
 */
export function movePhrase(host, { move, tile }) {
  if (move === null) return '';
  const namesBlank = host.app.notation === 'blank';
  return namesBlank ? host.t('move-of-blank', { move }) : host.t('move-of-tile', { tile, move: OPPOSITE[move] });
}

/**
 * @param {Component} host
 * @param {Snapshot} snapshot
 */
export function narrate(host, { trace, step, event }) {
  const { rules, result, columns: { nodes } } = trace;
  const reason = result.reason ? host.describe(result.reason) : '';
  if (event.node === null) return host.t(result.status === 'unsolvable' ? 'step-unsolvable' : 'step-end', { reason });

  const node = trace.node(event.node);
  const { other } = event;
  const params = {
    ...rules,
    reason,
    node: nodeName(event.node),
    parent: nodeName(node.parent ?? 0),
    move: movePhrase(host, node),
    worked: workedF(trace, event.node).replaceAll(' ', '\u00a0'),
    g: node.g,
    f: number(node.f),
    bound: number(event.bound),
    length: result.length,
    other: nodeName(other ?? 0),
    otherF: number(nodes.f[other ?? 0]),
    otherList: nodes.closed[other ?? 0] <= step ? 'CLOSED' : 'OPEN',
    side: rules.algorithm === 'bidirectional' ? (node.backward ? 'backward' : 'forward') : undefined,
    ties: event.kind === 'select' && isBestFirst(rules) ? countTies(trace, step - 1, node.f) : 0,
  };
  return host.t(`step-${event.kind}${variant(trace, event.kind, step, node.backward)}`, params);
}

/**
 * What tells apart the sentences for one kind of step.
 * @param {Trace} trace
 * @param {string} kind
 * @param {number} step
 * @param {boolean} isBackward
 */
function variant({ rules }, kind, step, isBackward) {
  const order = discipline(rules);
  if (kind === 'select' || kind === 'add') return `-${order}`;
  if (kind === 'drop') return `-${rules.duplicates}`;
  if (kind !== 'root') return '';
  if (order === 'bounded') return step === 0 ? '-bounded' : '-again';
  return isBackward ? '-backward' : '';
}

/** How many nodes of OPEN have this f. @param {Trace} trace @param {number} step @param {number} f */
function countTies({ columns: { nodes } }, step, f) {
  let ties = 0;
  for (let id = 0; nodes.made[id] <= step; id++) {
    if (nodes.f[id] === f && step < nodes.closed[id] && step < nodes.gone[id]) ties++;
  }
  return ties;
}
