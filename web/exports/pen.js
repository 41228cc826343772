import { BASELINE_DROP, DASH } from './drawing.js';

/** @import { Colour, Paint, Shape } from './drawing.js' */

/** Draws shapes on a canvas, for a file or for the screen. Resizing the canvas calls for a new pen. */
export class Pen {
  #context;
  #style;
  #font = '';

  /**
   * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
   * @param {{ colours: Record<Colour, string>, family: string, weights: { plain: number, bold: number } }} style
   */
  constructor(context, style) {
    this.#context = context;
    this.#style = style;
  }

  /** @param {Shape} shape */
  draw(shape) {
    const context = this.#context;
    if (shape.kind === 'text') {
      const { colours, family, weights } = this.#style;
      const font = `${shape.bold ? weights.bold : weights.plain} ${shape.size}px ${family}`;
      if (font !== this.#font) context.font = this.#font = font; // Setting a font is slow, even to what it is.
      context.fillStyle = colours[shape.fill];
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
    this.finish(shape);
  }

  /** Fills and strokes the path in hand. @param {Paint} paint */
  finish({ fill, stroke, strokeWidth = 1, dashed }) {
    const context = this.#context;
    if (fill) {
      context.fillStyle = this.#style.colours[fill];
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = this.#style.colours[stroke];
      context.lineWidth = strokeWidth;
      context.setLineDash(dashed ? DASH : []);
      context.stroke();
    }
  }
}
