// Times what a visitor sees, from inside the page, so that Playwright's polling is not counted.

import { longestTask } from './browser.js';

/** What to wait for: `count` elements that match a selector, and whose text matches a pattern. */
export const shown = (selector, pattern = '') => ({ selector, pattern, count: 1 });
export const status = (pattern) => shown('[role=status]', pattern);
export const DOWNLOAD = 'download';

/** Runs in the page before it loads. `window.opened` is the time at which `awaited` is first drawn. */
export function installStopwatch(awaited) {
  let onChange;
  const observer = new MutationObserver((records) => {
    if (onChange) new Set(records.map(({ target }) => target.getRootNode())).forEach(onChange);
  });
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributeFilter: ['hidden'] });
    return root;
  };

  /** A message posted in a frame arrives once that frame is painted. */
  window.drawn = () => new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(0);
  }));

  window.until = (awaited) => new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Waited in vain for ${JSON.stringify(awaited)}`)), 60_000);
    if (awaited === 'download') return void (HTMLAnchorElement.prototype.click = () => resolve(performance.now()));
    const [found, pattern] = [new Set(), new RegExp(awaited.pattern)];
    onChange = (root) => {
      for (const element of root.querySelectorAll?.(awaited.selector) ?? []) {
        if (pattern.test(element.textContent)) found.add(element);
      }
      if (found.size < awaited.count) return;
      onChange = undefined;
      resolve(window.drawn());
    };
  });
  window.opened = window.until(awaited);
}

/** Runs `work` in the page on the element that a locator finds. Finding it does not count as a long task. */
export async function onElement(locator, work, argument) {
  const element = await locator.elementHandle();
  await longestTask(locator.page());
  return element.evaluate(work, argument);
}

/** The time from a click to what it should bring. */
export const timeClick = (locator, awaited) =>
  onElement(locator, async (button, awaited) => {
    const [began, ended] = [performance.now(), window.until(awaited)];
    button.click();
    return (await ended) - began;
  }, awaited);

/** The longest time to draw the step that a slider is moved to, of 30 scattered over its range. */
export const worstSeek = (locator) =>
  onElement(locator, async (slider) => {
    let worst = 0;
    for (let i = 1; i <= 30; i++) {
      const began = await window.drawn();
      slider.value = Math.floor(((i * 0.618034) % 1) * slider.max);
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve)); // the views update before they ask for a frame
      worst = Math.max(worst, (await window.drawn()) - began);
    }
    return worst;
  });

/** The time of each frame while a canvas is dragged to and fro. */
export const framesOfDrag = (locator) =>
  onElement(locator, async (canvas) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const mouse = (type, turn) => canvas.dispatchEvent(new MouseEvent(type, {
      clientX: x + width / 2 + 200 * Math.sin(turn), clientY: y + height / 2, view: window, bubbles: true, composed: true,
    }));
    const frames = [];
    mouse('mousedown', 0);
    for (let last = await window.drawn(); frames.length < 90; last += frames.at(-1)) {
      mouse('mousemove', (frames.length + 1) / 10);
      frames.push((await window.drawn()) - last);
    }
    mouse('mouseup', 0);
    return frames;
  });
