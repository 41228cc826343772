import assert from 'node:assert/strict';
import axe from 'axe-core';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Fails if axe finds that the page, as it stands, breaks WCAG 2.2 AA or one of axe's best practices. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async (tags) => (await window.axe.run({ runOnly: tags, iframes: false, resultTypes: ['violations'] })).violations,
    [...WCAG_22_AA, 'best-practice'],
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target.flat().join(' > ')}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, [], 'axe found violations');
}
