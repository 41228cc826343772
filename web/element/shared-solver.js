/** One solver for all the elements on a page: started by the first use, closed when the last user leaves. */
import { createSolver } from '../solver/solver.js';

/** @type {ReturnType<typeof createSolver> | undefined} */
let solver;
const users = new Set();

/** @param {object} user */
export function acquireSolver(user) {
  users.add(user);
  if (!solver) {
    const starting = (solver = createSolver());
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
