import { type Colord, colord, extend } from 'colord';
import a11y from 'colord/plugins/a11y';
import { FIRST_ACCENT } from './brand.ts';

extend([a11y]);

/** The owner's accent in the strengths that keep text readable. Each is a colour of the storefront's theme. */
export interface Palette {
  /** Exactly her colour, as the ground of buttons. */
  brand: string;
  /** Text on that ground. */
  'on-brand': string;
  /** Outlines a button that is too pale to show on white. */
  edge: string;
  /** Text on light grounds, or the ground of white text. */
  accent: string;
  /** Text on dark grounds, or the ground of dark text. */
  racing: string;
  /** Focus rings and stars, which must show on white and on dark. */
  mark: string;
}

const WHITE = '#ffffff';
/** The darkest of the light grounds, and the lightest of the dark ones. */
const STEEL = '#e3e6e9';
const GRAPHITE = '#2b3037';

/** WCAG's least contrast for text, and for a shape. */
const TEXT = 4.5;
const SHAPE = 3;

/** A new shop's colours, which theme.css repeats. Its `racing` is the orange of the illustrations. */
const FIRST: Palette = {
  brand: FIRST_ACCENT,
  'on-brand': WHITE,
  edge: FIRST_ACCENT,
  accent: FIRST_ACCENT,
  racing: '#f25c19',
  mark: '#f25c19',
};

/** The nearest shade or tint of a colour that stands out from the ground by this much. */
function against(ground: string, contrast: number, colour: Colord): string {
  const step = colord(ground).isDark() ? 0.01 : -0.01;
  for (let steps = 0; ; steps++) {
    const shade = colour.lighten(step * steps).toHex();
    if (colord(shade).contrast(ground) >= contrast) return shade;
  }
}

export function paletteOf(accent: string): Palette {
  if (accent === FIRST_ACCENT) return FIRST;
  const colour = colord(accent);
  const racing = against(GRAPHITE, TEXT, colour);
  return {
    brand: accent,
    // No colour is too close to both white and pure black.
    'on-brand': colour.contrast(WHITE) >= TEXT ? WHITE : '#000000',
    edge: against(WHITE, 1.4, colour),
    accent: against(STEEL, TEXT, colour),
    racing,
    mark: against(WHITE, SHAPE, colord(racing)),
  };
}

/** The style that gives a page her colours. A new shop needs none. */
export function accentStyle(accent: string): string {
  if (accent === FIRST_ACCENT) return '';
  const colours = Object.entries(paletteOf(accent)).map(([name, value]) => `--color-${name}:${value}`);
  // The built-in drawings are orange, which would clash with most colours.
  return `html:root{${colours.join(';')};--drawings:grayscale(1)}`;
}
