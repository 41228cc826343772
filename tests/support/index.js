// For test files. Scripts that are not tests import browser.js, server.js and shared.js directly.

export { assertAccessible } from './axe.js';
export { launchBrowser, launchFirefox, needsFirefox } from './browser.js';
export { findProgram, needsPrograms, temporaryDirectory } from './programs.js';
export { BLANK_PAGE, distDir, projectDir, serve } from './server.js';
export { needsShared, sharedPath } from './shared.js';
export { startSite } from './site.js';
export { compileTex } from './tex.js';
export { SOLVE_ELEMENT, SOLVE_LINK, solveLectureBoard } from './smoke.js';
