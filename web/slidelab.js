// The public module. Importing it also defines <sliding-puzzle>.

import './element/sliding-puzzle.js';

/**
 * Loads the wasm and starts a worker. Until it is called, nothing of the solver is downloaded.
 * @param {{ workers?: number }} [options]
 */
export async function createSolver(options) {
  return (await import('./solver/solver.js')).createSolver(options);
}
