import sentences from '../../messages/practice.js';
import { rulesToSettings } from '../../rules/rules.js';
import { Component } from '../../ui/component.js';

/** @import { Rules } from '../../rules/rules.js' */
/** @import { View } from '../view.js' */

/** One of the two halves of the practice view, whose settings it reads and saves. */
export class Panel extends Component {
  /** @type {import('lit').PropertyDeclarations} */
  static properties = { request: { attribute: false } };
  /** @type {typeof Component.messages} */
  static messages = sentences;

  /** Set by the view. */
  view = /** @type {View} */ (/** @type {unknown} */ (undefined));

  constructor() {
    super();
    /** @type {Rules} The board, the goal and the rules. It is a new object whenever the view renders. */
    this.request = {};
  }

  /**
   * The sentence for one of the laboratory's reasons, which may quote another.
   * @param {import('../../solver/types.js').Message} reason
   * @returns {string}
   */
  explain({ code, params }) {
    return this.t(code, { ...params, cause: params.cause && this.explain(params.cause) });
  }

  /** @param {number} step */
  openTrace(step) {
    this.app.open('trace', { ...rulesToSettings(this.request), step });
  }
}
