import { html } from 'lit';
import '../rules/editor.js';
import { rulesToSettings } from '../rules/rules.js';

/** @import { Rules } from '../rules/rules.js' */

/**
 * The form for search rules, tied to a view's settings.
 * @param {import('../views/view.js').View} view
 * @param {Rules} rules
 * @param {string[]} algorithms
 * @param {{ omitted?: readonly string[], more?: unknown }} [options] Rules to leave out, and fields to go beside the algorithm.
 */
export const rulesEditor = (view, rules, algorithms, { omitted = [], more } = {}) => html`
  <slidelab-rules class="form no-print" .rules=${rules} .algorithms=${algorithms} .omitted=${omitted}
    @rules=${(/** @type {CustomEvent<Rules>} */ { detail }) => view.save(rulesToSettings(detail))}>${more}</slidelab-rules>
`;
