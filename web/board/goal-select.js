import { select } from '../ui/parts.js';
import { presetsFor } from './goals.js';

/** @import { Component } from '../ui/component.js' */
/** @import { Goal, Preset, Shape } from './model.js' */

/**
 * A drop-down of the presets that fit a shape, and "Custom".
 * @param {Component} host
 * @param {Goal} goal
 * @param {Shape} shape
 * @param {(name: Preset | 'custom') => void} onChange
 */
export const goalSelect = (host, goal, shape, onChange) =>
  select({
    label: host.t('goal'),
    bare: true,
    value: typeof goal === 'string' ? goal : 'custom',
    options: [...presetsFor(shape), /** @type {const} */ ('custom')].map((name) => [name, host.t(`goal-${name}`)]),
    onChange,
  });
