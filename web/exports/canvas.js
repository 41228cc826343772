import { FONT_FAMILY, PALETTE, rect } from './drawing.js';
import { Pen } from './pen.js';
import { pacer } from '../pacer.js';

/** @import { Drawing } from './drawing.js' */

const STYLE = { colours: PALETTE, family: FONT_FAMILY, weights: { plain: 400, bold: 700 } };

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
  const pen = new Pen(context, STYLE);
  pen.draw(rect(0, 0, canvas.width, canvas.height, { fill: 'paper' }));
  context.scale(scale, scale);
  // A canvas puts off its work until it is read. Reading a pixel keeps it from piling up into one long task.
  const pause = pacer();
  for (const [index, shape] of shapes.entries()) {
    pen.draw(shape);
    if (index % 200 === 199) context.getImageData(0, 0, 1, 1);
    await pause();
  }
  return context;
}
