/** What a search came to, in words. */
import { html, nothing } from 'lit';
import { icon } from '../../ui/icons.js';

/** @import { Component } from '../../ui/component.js' */
/** @import { Result } from '../../solver/types.js' */
/** @import { Search } from './search.js' */

const LONGER_MS = [10_000, 60_000];

/**
 * The content of the status line. While a search runs it stays the same, so it is read out only once.
 * @param {Component} host
 * @param {Search} search
 */
export function headline(host, { running, cancelled, best, error }) {
  if (running) return host.t('solving');
  if (best?.moves) {
    const badge = best.optimal
      ? html`<span class="badge good">${icon('check')} ${host.t('proven')}</span>`
      : html`<span class="badge warn">${icon('warn')} ${host.t('unproven')}</span>`;
    return html`${host.t('moves', best)} ${badge}`;
  }
  if (cancelled) return host.t('cancelled');
  return best && !error ? host.t(`status-${best.status}`) : nothing;
}

/**
 * The offer to go on with the automatic solver, and what a proof would cost.
 * @param {Component} host
 * @param {Result} best
 * @param {(timeLimit: number) => void} search
 */
export const searchLonger = (host, best, search) => html`
  <div class="row no-print" role="group" aria-labelledby="longer">
    <span id="longer" class="eyebrow">${host.t('search-longer')}</span>
    ${LONGER_MS.map((ms) => html`<button @click=${() => search(ms)}>${host.t('search-for', { ms })}</button>`)}
    <button aria-describedby="cost" @click=${() => search(Infinity)}>${host.t('search-until-proven')}</button>
  </div>
  <p id="cost" class="small muted no-print">${proofCost(host, best) ?? host.t('proof-cost-unknown')}</p>
`;

/**
 * @param {Component} host
 * @param {Result} best
 */
export const proofCost = (host, { proofSeconds, proofNodes = 0 }) =>
  proofSeconds ? host.t('proof-cost', { seconds: proofSeconds, nodes: proofNodes }) : undefined;
