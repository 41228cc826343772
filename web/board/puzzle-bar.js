import { css, html, nothing } from 'lit';
import { size } from '../messages/format.js';
import { Component } from '../ui/component.js';
import { icon } from '../ui/icons.js';
import { goalCode } from './goals.js';
import { miniBoard } from './mini.js';
import { shapeOf } from './model.js';

/** The start and the goal in one line, for the views that have no large board. */
export class PuzzleBar extends Component {
  static styles = css`
    .bar { gap: 8px 10px; }
    .bar > .icon { color: var(--muted); }
    .caption { margin-inline-end: auto; line-height: 1.3; }
  `;

  render() {
    if (!this.app.puzzle) return nothing;
    const { board, goal, goalBoard } = this.app.puzzle;
    return html`
      <div class="bar row">
        ${miniBoard(board, { size: 48, label: this.t('start'), goal: goalBoard })} ${icon('arrow')}
        ${miniBoard(goalBoard, { size: 48, label: this.t('goal') })}
        <div class="caption">
          <div class="eyebrow">${this.t('goal')}</div>
          <div class="small">${this.t(goalCode(goal))} · ${size(shapeOf(board))}</div>
        </div>
      </div>
    `;
  }
}

customElements.define('slidelab-puzzle-bar', PuzzleBar);
