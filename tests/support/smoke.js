// The shortest way to tell that a copy of Slidelab works, wherever it has been put.

export const SOLVE_LINK = '#board=2,8,3/1,6,4/7,0,5&goal=spiral&view=solve';
export const SOLVE_ELEMENT = '<sliding-puzzle board="2,8,3/1,6,4/7,0,5" goal="spiral" view="solve"></sliding-puzzle>';

/** Presses Solve in a page, a frame or an element that shows the board above, and waits for the right answer. */
export async function solveLectureBoard(scope) {
  await scope.getByRole('button', { name: 'Solve', exact: true }).click();
  await scope.getByRole('status').filter({ hasText: /\b5 moves/ }).waitFor();
}
