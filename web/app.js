/** The page: one <sliding-puzzle>, kept in step with the address. */
import { fromFragment, toFragment } from './element/fragment.js';
import './element/sliding-puzzle.js';
import { LANGUAGE_TAGS } from './messages/catalog.js';
import { keepOffline } from './offline/register.js';

/** @import { SlidingPuzzle } from './element/sliding-puzzle.js' */

/** Browsers refuse a page that rewrites its address many times a second, as playback would. */
const REWRITE_EVERY_MS = 350;

const element = /** @type {SlidingPuzzle} */ (document.querySelector('sliding-puzzle'));
const { app } = element;

/** The address that the state should have, which the real one may lag behind. */
let address = location.href;
let cooling = 0;

function readAddress() {
  address = location.href;
  element.settings = { view: 'solve', ...fromFragment(location.hash) };
}

function rewriteAddress() {
  cooling = 0;
  if (address === location.href) return;
  history.replaceState(null, '', address);
  cooling = setTimeout(rewriteAddress, REWRITE_EVERY_MS);
}

element.addEventListener('puzzle-change', (event) => {
  const { settings, history: isMilestone } = /** @type {CustomEvent} */ (event).detail;
  const before = address;
  address = new URL(`#${toFragment(settings)}`, location.href).href;
  if (isMilestone) {
    history.replaceState(null, '', before);
    history.pushState(null, '', address);
  } else if (!cooling) {
    rewriteAddress();
  }
});

// Unlike hashchange, popstate comes at once, before a pending rewrite can undo the navigation.
addEventListener('popstate', readAddress);
addEventListener('beforeunload', rewriteAddress);

// The element would take its language from this page's markup, but here the browser's should lead.
app.inheritsLanguage = false;
app.components.add({
  requestUpdate() {
    document.documentElement.lang = LANGUAGE_TAGS[app.language];
    document.documentElement.style.colorScheme = app.dark ? 'dark' : 'light';
  },
});
readAddress();

// Fetch the solver while the visitor looks at the board. Should that fail, its first use tries again.
app.solver.catch(() => {});
keepOffline();
