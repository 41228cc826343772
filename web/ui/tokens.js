import { css } from 'lit';

const light = css`
  color-scheme: light;
  --paper: var(--slidelab-background, #faf8f3);
  --surface: var(--slidelab-surface, #fff);
  --ink: var(--slidelab-text, #1e2430);
  --accent: var(--slidelab-accent, #24509e);
  --on-accent: var(--slidelab-on-accent, #fff);
  --tile: var(--slidelab-tile, var(--surface));
  --shade: #54431c;
  --tray: color-mix(in srgb, var(--shade) 21%, var(--paper));
  --good: #1b6b45;
  --warn: #8a5300;
  --bad: #b0281f;
  --series-2: #b4530f;
  --series-3: #1b7561;
  --series-4: #8b3f92;
  --series-5: #5d6572;
  --row-lightness: 0.86;
  --shadow: 0 1px 2px #2b230f14, 0 6px 20px -8px #2b230f29;
`;

const dark = css`
  color-scheme: dark;
  --paper: var(--slidelab-background, #15181e);
  --surface: var(--slidelab-surface, #1e222b);
  --ink: var(--slidelab-text, #ebe8e1);
  --accent: var(--slidelab-accent, #93b7f7);
  --on-accent: var(--slidelab-on-accent, #101a2e);
  --tile: var(--slidelab-tile, #363d4b);
  --shade: #bccbec;
  --tray: color-mix(in srgb, #000 55%, var(--paper));
  --good: #7fd0a5;
  --warn: #ebbd6d;
  --bad: #f79b91;
  --series-2: #f0a56b;
  --series-3: #6fcdb5;
  --series-4: #d5a0dd;
  --series-5: #a9b0bc;
  --row-lightness: 0.44;
  --shadow: 0 1px 2px #0006, 0 6px 20px -8px #0009;
`;

/**
 * The design tokens, set on the element's frame and inherited by every component in it. A host page
 * themes them through the --slidelab-* properties. Sizes are in px, since rem belongs to the host.
 * A canvas can take any colour from `getComputedStyle(component).getPropertyValue('--accent')`.
 */
export const tokens = css`
  .frame {
    ${light}
    --muted: color-mix(in srgb, var(--ink) 72%, var(--paper));
    --edge: color-mix(in srgb, var(--ink) 52%, var(--paper));
    --line: color-mix(in srgb, var(--shade) 16%, var(--paper));
    --well: color-mix(in srgb, var(--shade) 7%, var(--paper));
    --accent-soft: color-mix(in srgb, var(--accent) 12%, var(--surface));
    --series-1: var(--accent);
    --radius: var(--slidelab-radius, 8px);
    --sans: var(--slidelab-font, Inter, system-ui, 'PingFang SC', 'Microsoft YaHei', sans-serif);
    --serif: var(
      --slidelab-font,
      Charter, Cambria, 'Noto Serif', 'Latin Modern Roman', 'Liberation Serif', 'Times New Roman',
      'Songti SC', 'Noto Serif CJK SC', serif
    );
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', monospace;
  }

  @media screen {
    .frame.dark {
      ${dark}
    }
  }

  @media print {
    .frame {
      --paper: #fff;
      --shadow: none;
    }
  }
`;
