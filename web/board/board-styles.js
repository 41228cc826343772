import { css } from 'lit';

export const boardStyles = css`
  /* --board-size is the most that the longer side may take. No cell is drawn larger than a 3×3's. */
  :host {
    width: min(100%, var(--board-size, 420px) * var(--cols) / max(var(--rows), var(--cols), 3));
    container-type: inline-size;
  }
  .tray {
    --rim: clamp(3px, 6cqw / max(var(--cols), 3), 10px);
    --cell: calc((100cqw - 2 * var(--rim)) / var(--cols));
    padding: var(--rim);
    border-radius: min(var(--radius) * 2.4, var(--cell) * 0.2);
    background: var(--tray);
    box-shadow: inset 0 1px 3px #0000001f;
    user-select: none;
    -webkit-user-select: none;
  }
  .tray[role='group'] { touch-action: none; }
  .cells { position: relative; aspect-ratio: var(--cols) / var(--rows); }
  canvas { display: block; width: 100%; }
  .tile {
    position: absolute;
    display: grid;
    place-items: center;
    width: calc(var(--cell) * 0.93);
    height: calc(var(--cell) * 0.93);
    margin: calc(var(--cell) * 0.035);
    border-radius: min(var(--radius) * 1.5, var(--cell) * 0.11);
    background: var(--tile);
    box-shadow: 0 1px 1px #0000001a, 0 3px 8px -3px #00000038;
    font: 500 calc(var(--cell) * var(--type-scale)) / 1 var(--serif);
    font-variant-numeric: lining-nums;
    transition: transform 140ms cubic-bezier(0.3, 0, 0.2, 1), background-color 160ms, color 160ms;
  }
  [data-mode='slide'] .tile { cursor: pointer; }
  .tile.home { background: color-mix(in oklab, var(--accent) 14%, var(--tile)); color: var(--accent); font-weight: 700; }
  .tile.marked, .solved .tile { background: var(--accent); color: var(--on-accent); }
  .tile.dragged { z-index: 1; box-shadow: 0 8px 24px #0005; transition: none; cursor: grabbing; }
  .tray:focus-visible .cursor { z-index: 1; outline: 3px solid var(--ink); }
  [data-mode='swap'] .tile { cursor: grab; }

  .by-row .tile { background: var(--row-colour); box-shadow: none; color: var(--ink); font-family: var(--sans); }
  .by-row .tile.marked { background: var(--ink); color: var(--paper); }
  .jump .tile { transition: none; }

  .tray .tile.blank { background: none; box-shadow: none; }
  [data-mode='slide'] .tile.blank { visibility: hidden; }
  [data-mode='swap'] .tile.blank { border: 1.5px dashed var(--edge); }
  [data-mode='swap'] .tile.blank.marked { border: 3px solid var(--accent); }

  @media (forced-colors: active) {
    .tile:not(.blank) { border: 1px solid; }
    .tile.marked { border-width: 4px; }
  }
`;
