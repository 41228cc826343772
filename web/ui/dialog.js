import { css, html } from 'lit';
import { Component } from './component.js';
import { iconButton } from './parts.js';

/**
 * A modal dialog, open for as long as it is rendered. It sends `close` when dismissed.
 *
 *     ${this.editing ? html`<slidelab-dialog heading=${…} @close=${…}>…</slidelab-dialog>` : nothing}
 *
 * Buttons with slot="actions" stay in sight at the foot. --dialog-width sets the width.
 */
class Dialog extends Component {
  static properties = { heading: {} };

  static styles = css`
    :host { display: contents; }
    dialog {
      width: min(var(--dialog-width, 640px), 100vw - 16px);
      max-width: none;
      max-height: calc(100dvh - 16px);
      padding: 0;
      border: 1px solid var(--line);
      border-radius: calc(var(--radius) * 2);
      background: var(--paper);
      color: inherit;
      box-shadow: 0 24px 64px -16px #0007;
    }
    dialog[open] { display: flex; flex-direction: column; }
    dialog::backdrop { background: #10131a80; }
    .head { padding: 12px 12px 4px 20px; flex-wrap: nowrap; }
    .body { padding: 8px 20px 20px; }
    slot[name='actions'] { justify-content: end; gap: 0 8px; padding-inline: 20px; }
    ::slotted([slot='actions']) { margin-block: 4px 12px; }
  `;

  /** @type {HTMLElement | undefined} */
  #opener;

  constructor() {
    super();
    this.heading = '';
  }

  get #dialog() {
    return /** @type {HTMLDialogElement} */ (this.renderRoot.querySelector('dialog'));
  }

  firstUpdated() {
    let focused = document.activeElement;
    while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
    this.#opener = /** @type {HTMLElement} */ (focused);
    this.#dialog.showModal();
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    // The browser gives the focus back when a dialog is closed, but not when it is removed.
    this.#opener?.focus({ preventScroll: true });
  }

  render() {
    return html`
      <dialog aria-labelledby="heading" @close=${() => this.emit('close')}>
        <div class="head row spread">
          <h2 id="heading">${this.heading}</h2>
          ${iconButton('close', this.t('close'), () => this.#dialog.close())}
        </div>
        <div class="body scroll"><slot></slot></div>
        <slot name="actions" class="row"></slot>
      </dialog>
    `;
  }
}

customElements.define('slidelab-dialog', Dialog);
