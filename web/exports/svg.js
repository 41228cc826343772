import { BASELINE_DROP, DASH, FONT_FAMILY, PALETTE, rounded } from './drawing.js';
import { escapeXml } from './escape.js';

/** @import { Drawing, Paint, Shape } from './drawing.js' */

/** @param {Drawing} drawing */
export function toSvg({ title, width, height, shapes }) {
  const root = attributes({
    xmlns: 'http://www.w3.org/2000/svg',
    width,
    height,
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    role: 'img',
    'font-family': FONT_FAMILY,
  });
  return [
    `<svg ${root}>`,
    `<title>${escapeXml(title)}</title>`,
    `<rect ${attributes({ width, height, fill: PALETTE.paper })}/>`,
    ...shapes.map(element),
    '</svg>\n',
  ].join('\n');
}

/** @param {Shape} shape */
function element(shape) {
  switch (shape.kind) {
    case 'rect': {
      const { x, y, width, height, radius } = shape;
      return `<rect ${attributes({ x, y, width, height, rx: radius || undefined, ...paint(shape) })}/>`;
    }
    case 'path': {
      const points = shape.points.map((point) => point.map(rounded)).join(' ');
      return `<${shape.closed ? 'polygon' : 'polyline'} ${attributes({ points, ...paint(shape) })}/>`;
    }
    case 'text': {
      const style = attributes({
        x: shape.x,
        // Slide programs ignore dominant-baseline.
        y: shape.y + BASELINE_DROP * shape.size,
        'font-size': shape.size,
        'font-weight': shape.bold ? 'bold' : undefined,
        'text-anchor': shape.anchor,
        fill: PALETTE[shape.fill],
      });
      return `<text ${style}>${escapeXml(shape.text)}</text>`;
    }
  }
}

/** @param {Paint} paint */
function paint({ fill, stroke, strokeWidth, dashed }) {
  return {
    fill: fill ? PALETTE[fill] : 'none',
    stroke: stroke && PALETTE[stroke],
    'stroke-width': strokeWidth,
    'stroke-dasharray': dashed ? DASH.join(' ') : undefined,
  };
}

/** @param {Record<string, string | number | undefined>} values */
function attributes(values) {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${name}="${typeof value === 'number' ? rounded(value) : value}"`)
    .join(' ');
}
