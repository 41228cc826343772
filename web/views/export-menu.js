import { html } from 'lit';
import { boardExport, solutionExports } from '../exports/figures.js';
import '../exports/menu.js';

/** @import { Board } from '../board/model.js' */
/** @import { Path } from '../board/moves.js' */
/** @import { App } from '../element/app.js' */

/**
 * The export menu of a large board, and of its solution if it has one.
 * @param {App} app
 * @param {Board} board
 * @param {Path} [path]
 */
export const exportMenu = (app, board, path) => html`
  <slidelab-export .items=${[boardExport(app, board), ...(path ? solutionExports(app, path) : [])]}></slidelab-export>
`;
