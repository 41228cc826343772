/** Runs an experiment's trials on every worker, and reports each as it ends. */

/** @import { Solver } from '../solver/solver.js' */
/** @import { Outcome } from './outcomes.js' */

/**
 * @typedef {object} Findings
 * @property {(Outcome | undefined)[]} outcomes One for each request, as they arrive.
 * @property {number} [optimum] Of the requests' board, once proven.
 */

const OPTIMUM_MS = 10_000;

/**
 * The indexes from both ends inward. A worker takes two trials at a time, and in this order it does not
 * get the two longest.
 * @param {number} length
 */
const endsInward = (length) => Array.from({ length }, (_, i) => (i % 2 ? length - (i + 1) / 2 : i / 2));

/**
 * @param {Solver} solver
 * @param {Record<string, any>[]} requests Arguments of the `trial` operation.
 * @param {{ signal: AbortSignal, onProgress: (findings: Findings) => void }} options
 */
export async function runTrials(solver, requests, { signal, onProgress }) {
  /** @type {Findings} */
  const findings = { outcomes: requests.map(() => undefined) };
  onProgress(findings);
  const order = endsInward(requests.length);
  await solver.runAll('trial', order.map((index) => requests[index]), {
    signal,
    onResult(outcome, place) {
      const { board } = requests[order[place]];
      findings.outcomes[order[place]] = outcome;
      if (board && outcome.proven) findings.optimum = outcome.length;
      onProgress(findings);
    },
  });

  const [{ board, goal }] = requests;
  if (board && findings.optimum === undefined) {
    const { optimal, length } = await solver.solve({ board, goal, timeLimit: OPTIMUM_MS }, { signal });
    if (optimal) findings.optimum = Number(length);
  }
  return findings;
}
