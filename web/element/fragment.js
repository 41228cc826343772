/** Settings as the fragment of a link: "board=2,8,3/1,6,4/7,0,5&goal=spiral&view=solve". */

/** @import { Settings } from './app.js' */

/**
 * @param {string} fragment With or without its "#".
 * @returns {Settings}
 */
export const fromFragment = (fragment) => Object.fromEntries(new URLSearchParams(fragment.replace(/^#/, '')));

/**
 * Commas and slashes stay as they are, so that a board can be read in its link.
 * @param {Settings} settings
 */
export function toFragment({ board, goal, view, ...others }) {
  const entries = Object.entries({ board, goal, view, ...others });
  const given = /** @type {string[][]} */ (entries.filter(([, value]) => value !== undefined));
  return String(new URLSearchParams(given)).replace(/%2C|%2F/g, decodeURIComponent);
}
