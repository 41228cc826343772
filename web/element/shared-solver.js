/** One solver for all the elements on a page: started by the first use, closed when the last user leaves. */

/** @import { Solver } from '../solver/solver.js' */

/** @type {Promise<Solver> | undefined} */
let solver;
const users = new Set();

export const solverIsStarted = () => solver !== undefined;

/** @param {object} user */
export function acquireSolver(user) {
  users.add(user);
  if (!solver) {
    const starting = (solver = import('../solver/solver.js').then(({ createSolver }) => createSolver()));
    // A failed start is forgotten, so that the next use tries again.
    starting.catch(() => {
      if (solver === starting) solver = undefined;
    });
  }
  return solver;
}

/** @param {object} user */
export function releaseSolver(user) {
  if (!users.delete(user) || users.size > 0) return;
  // Those who waited for a failed start have been told of it.
  solver?.then((started) => started.close(), () => {});
  solver = undefined;
}
