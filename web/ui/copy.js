import { css, html } from 'lit';
import { Component } from './component.js';
import { icon } from './icons.js';

const OUTCOME_MS = 2000;

/** A button that copies `.text`, a string or a function that gives one. `label` replaces "Copy". */
class CopyButton extends Component {
  static properties = { text: {}, label: {}, outcome: { state: true } };

  static styles = css`:host { display: inline-block; }`;

  constructor() {
    super();
    /** @type {string | (() => string)} */
    this.text = '';
    this.label = '';
    this.outcome = '';
  }

  async #copy() {
    try {
      await navigator.clipboard.writeText(typeof this.text === 'string' ? this.text : this.text());
      this.outcome = 'copied';
    } catch {
      this.outcome = 'copy-refused';
    }
    setTimeout(() => (this.outcome = ''), OUTCOME_MS);
  }

  render() {
    return html`
      <button type="button" @click=${this.#copy}>
        ${icon(this.outcome === 'copied' ? 'check' : 'copy')}
        <span aria-live="polite">${this.outcome ? this.t(this.outcome) : this.label || this.t('copy')}</span>
      </button>
    `;
  }
}

customElements.define('slidelab-copy', CopyButton);
