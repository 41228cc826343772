// Makes sure of a browser once, before the test files each look for it.

import { ensureChromium } from './browser.js';

console.log(ensureChromium());
