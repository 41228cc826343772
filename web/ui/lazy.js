import { nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { notice } from './parts.js';

/** @import { ChildPart } from 'lit' */
/** @import { Component } from './component.js' */

class Lazily extends Directive {
  /** @type {{ module?: unknown, failed?: boolean } | undefined} */
  #load;

  /**
   * @param {() => Promise<unknown>} _load
   * @param {(module: any) => unknown} template
   */
  render(_load, template) {
    return this.#load?.module ? template(this.#load.module) : nothing;
  }

  /**
   * @param {ChildPart} part
   * @param {Parameters<Lazily['render']>} args
   */
  update(part, [load, template]) {
    const host = /** @type {Component} */ (part.options?.host);
    if (!this.#load) {
      this.#load = {};
      load()
        .then((module) => (this.#load = { module }), () => (this.#load = { failed: true }))
        .then(() => host.requestUpdate());
    }
    return this.#load.failed ? notice('bad', host.t('part-failed')) : this.render(load, template);
  }
}

/** Renders a template once its code has arrived: `${lazily(() => import('./x.js'), (module) => html`…`)}`. */
export const lazily = directive(Lazily);
