/** Bar and line charts. Each is a function from a width to a drawing, for the screen and for export alike. */
import { line, rect, text } from '../exports/drawing.js';
import { bottomAxis, frame, LABEL_SIZE, scaleOf, wrapped } from './axes.js';

/** @import { Colour, Drawing, Point, Shape } from '../exports/drawing.js' */
/** @import { Axis } from './axes.js' */

/** @typedef {{ name: string, title: string, draw: (width: number) => Drawing }} Chart `name` is for its files. */
/** @typedef {{ x: number, y: number, hollow?: boolean }} Datum A hollow one falls short of its true value. */

const LINE_HEIGHT = 16;

/** @type {Colour[]} */
const COLOURS = ['accent', 'ink', 'muted'];

/** @type {Point[][]} Outlines of the markers that follow the circle. */
const OUTLINES = [
  [[-3.2, -3.2], [3.2, -3.2], [3.2, 3.2], [-3.2, 3.2]],
  [[0, -4.6], [4.3, 3.3], [-4.3, 3.3]],
  [[0, -4.6], [4.6, 0], [0, 4.6], [-4.6, 0]],
];

/**
 * Series differ in marker as well as colour, so that they can be told apart in print.
 * @param {number} series
 * @param {Point} point
 * @returns {Shape}
 */
function marker(series, [x, y], hollow = false) {
  const stroke = COLOURS[series % COLOURS.length];
  const paint = { stroke, fill: hollow ? /** @type {Colour} */ ('paper') : stroke, strokeWidth: 1.25 };
  const outline = OUTLINES[(series % (OUTLINES.length + 1)) - 1];
  if (!outline) return rect(x - 3.4, y - 3.4, 6.8, 6.8, { radius: 3.4, ...paint });
  return { kind: 'path', closed: true, points: outline.map(([dx, dy]) => [x + dx, y + dy]), ...paint };
}

/** @param {number} series @param {Point[]} points */
const stroke = (series, points) =>
  line(points, { stroke: COLOURS[series % COLOURS.length], strokeWidth: 1.5, dashed: series >= COLOURS.length });

/**
 * @param {object} chart
 * @param {string} chart.name
 * @param {string} chart.title
 * @param {Axis} chart.x
 * @param {Omit<Axis, 'values'>} chart.y
 * @param {{ label?: string, data: Datum[] }[]} chart.series Labelled ones get a legend.
 * @param {{ label: string, y: number }} [chart.level] A dashed line to measure the series against.
 * @returns {Chart}
 */
export function lineChart({ name, title, x, y, series, level }) {
  const values = [...series.flatMap(({ data }) => data.map((datum) => datum.y)), ...(level ? [level.y] : [])];
  /** @param {number} width */
  function draw(width) {
    let height = Math.round(Math.min(Math.max(0.56 * width, 230), 340));
    const { shapes, atX, atY } = frame({ x, y: { ...y, values }, width, height });
    if (level) {
      const [left, right, at] = [atX(Math.min(...x.values)), atX(Math.max(...x.values)), atY(level.y)];
      shapes.push(
        line([[left, at], [right, at]], { dashed: true }),
        text(left, at + 11, level.label, { size: 11, anchor: 'start', fill: 'muted' }),
      );
    }
    series.forEach(({ label, data }, i) => {
      const points = data.map((datum) => /** @type {Point} */ ([atX(datum.x), atY(datum.y)]));
      if (points.length > 1) shapes.push(stroke(i, points));
      shapes.push(...points.map((point, j) => marker(i, point, data[j].hollow)));
      if (!label) return;
      shapes.push(stroke(i, [[4, height + 9], [32, height + 9]]), marker(i, [18, height + 9]));
      for (const part of wrapped(label, width - 44)) {
        shapes.push(text(40, height + 9, part, { size: LABEL_SIZE, anchor: 'start' }));
        height += LINE_HEIGHT + 2;
      }
    });
    return { title, width, height, shapes };
  }
  return { name, title, draw };
}

/**
 * @param {object} chart
 * @param {string} chart.name
 * @param {string} chart.title
 * @param {Omit<Axis, 'values'>} chart.axis
 * @param {{ label: string, value?: number, text: string, hollow?: boolean }[]} chart.bars
 * @returns {Chart}
 */
export function barChart({ name, title, axis, bars }) {
  const values = [0, ...bars.map(({ value }) => value ?? 0)];
  /** @param {number} width */
  function draw(width) {
    const [left, thickness] = [8, 14];
    const scale = scaleOf({ ...axis, values, fromZero: true }, left, width - 84, 44);
    /** @type {Shape[]} */
    const shapes = [];
    let y = 2;
    for (const bar of bars) {
      for (const part of wrapped(bar.label, width - left)) {
        shapes.push(text(left, y + LINE_HEIGHT / 2, part, { size: LABEL_SIZE, anchor: 'start' }));
        y += LINE_HEIGHT;
      }
      const length = bar.value === undefined ? 0 : Math.max(scale.at(bar.value) - left, 1);
      const [fill, middle] = [/** @type {Colour} */ (bar.hollow ? 'paper' : 'accent'), y + 2 + thickness / 2];
      if (length) shapes.push(rect(left, y + 2, length, thickness, { fill, stroke: 'accent' }));
      shapes.push(text(left + length + 6, middle, bar.text, { size: LABEL_SIZE, anchor: 'start', bold: true }));
      y += thickness + 12;
    }
    return { title, width, height: y + 42, shapes: [...shapes, ...bottomAxis(axis.label, scale, y)] };
  }
  return { name, title, draw };
}
