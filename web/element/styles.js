import { css } from 'lit';

export const frameStyles = css`
  /* The reset stops what the host page's text would pass down: its font, spacing, alignment and so on. */
  .frame {
    all: initial;
    display: block;
    position: relative;
    box-sizing: border-box;
    container-type: inline-size;
    /* The width to ask for of a parent that shrinks to fit, such as a flex row. */
    contain-intrinsic-inline-size: 720px;
    border: var(--slidelab-border, 1px solid var(--line));
    border-radius: calc(var(--radius) * 1.5);
    background: var(--paper);
    color: var(--ink);
    direction: ltr;
    visibility: inherit;
    font: 15px/1.5 var(--sans);
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }
  .top, .stage { max-width: 1280px; margin-inline: auto; padding-inline: clamp(12px, 2.4cqw, 28px); }
  .stage { --gap: 10px; padding-block: clamp(12px, 1.8vh, 20px) clamp(12px, 3vh, 28px); }
  .masthead { border-bottom: 1px solid var(--line); }
  .top { display: flex; align-items: center; gap: 0 clamp(8px, 2.4cqw, 32px); }
  .tools { display: flex; flex: none; margin-inline-start: auto; padding-block: 4px; }
  .tools button { color: var(--muted); }

  .tabs { display: flex; align-self: stretch; min-width: 0; margin-bottom: -1px; }
  .tabs button {
    flex: none;
    min-height: 44px;
    padding-inline: clamp(7px, 1.1cqw, 13px);
    border: 0;
    border-block: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    outline-offset: -4px;
  }
  .tabs button:hover { border-color: transparent; color: var(--ink); }
  .tabs button[aria-selected='true'] { border-bottom-color: var(--accent); color: var(--accent); font-weight: 600; }
  .waiting { padding-block: 120px; align-self: center; animation: appear 0.4s 0.4s both; }
  @keyframes appear { from { visibility: hidden; } }

  @container (width < 860px) {
    .tools .name { display: none; }
  }
  @container (width < 710px) {
    .top { flex-wrap: wrap; }
    .tabs { order: 1; flex: 1 0 100%; flex-wrap: wrap; justify-content: space-between; }
    .tabs button { min-height: 38px; padding-inline: 1px; min-width: 28px; font-size: 12.5px; outline-offset: -2px; }
  }
  @media print {
    .masthead { display: none; }
  }
`;
