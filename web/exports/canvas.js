import { BASELINE_DROP, DASH, FONT_FAMILY, PALETTE, rect } from './drawing.js';
import { pacer } from '../pacer.js';

/** @import { Drawing, Shape } from './drawing.js' */

/** Sharp on a projector, within the canvas that phones allow. */
const PNG = { scale: 3, longestSide: 16000, mostPixels: 16e6 };

/** @param {Drawing} drawing */
export async function toPng(drawing) {
  const { width, height } = drawing;
  const scale = Math.min(
    PNG.scale,
    PNG.longestSide / Math.max(width, height),
    Math.sqrt(PNG.mostPixels / (width * height)),
  );
  const context = await paint(drawing, scale);
  return context.canvas.convertToBlob({ type: 'image/png' });
}

/**
 * Draws on a new canvas, at `scale` pixels to the drawing's one.
 * @param {Drawing} drawing
 * @param {number} scale
 */
export async function paint({ width, height, shapes }, scale) {
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (
    canvas.getContext('2d', { willReadFrequently: true })
  );
  paintShape(context, rect(0, 0, canvas.width, canvas.height, { fill: 'paper' }));
  context.scale(scale, scale);
  // A canvas puts off its work until it is read. Reading a pixel keeps it from piling up into one long task.
  const pause = pacer();
  for (const [index, shape] of shapes.entries()) {
    paintShape(context, shape);
    if (index % 200 === 199) context.getImageData(0, 0, 1, 1);
    await pause();
  }
  return context;
}

/**
 * @param {OffscreenCanvasRenderingContext2D} context
 * @param {Shape} shape
 */
function paintShape(context, shape) {
  if (shape.fill) context.fillStyle = PALETTE[shape.fill];
  if (shape.kind === 'text') {
    context.font = `${shape.bold ? 'bold ' : ''}${shape.size}px ${FONT_FAMILY}`;
    context.textAlign = shape.anchor === 'middle' ? 'center' : shape.anchor;
    context.fillText(shape.text, shape.x, shape.y + BASELINE_DROP * shape.size);
    return;
  }
  context.beginPath();
  if (shape.kind === 'rect') {
    context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.radius);
  } else {
    for (const [x, y] of shape.points) context.lineTo(x, y);
    if (shape.closed) context.closePath();
  }
  if (shape.fill) context.fill();
  if (shape.stroke) {
    context.strokeStyle = PALETTE[shape.stroke];
    context.lineWidth = shape.strokeWidth ?? 1;
    context.setLineDash(shape.dashed ? DASH : []);
    context.stroke();
  }
}
