import { expect, test } from 'vitest';
import { paletteOf } from './palette.ts';

// WCAG's formula, written out, so that the library is not its own judge.
function luminance(hex) {
  const [red, green, blue] = hex.match(/\w\w/g).map((pair) => {
    const value = Number.parseInt(pair, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function contrast(one, other) {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

test('text is readable on and beside any accent', () => {
  const steps = ['00', '22', '44', '66', '77', '88', 'aa', 'cc', 'ee', 'ff'];
  const accents = steps.flatMap((r) => steps.flatMap((g) => steps.map((b) => `#${r}${g}${b}`)));
  const unreadable = accents.filter((colour) => {
    const { brand, 'on-brand': onBrand, accent, racing, mark } = paletteOf(colour);
    const texts = [
      [onBrand, brand],
      ...['#ffffff', '#f5f3ee', '#e3e6e9'].map((ground) => [accent, ground]),
      ...['#16191d', '#2b3037'].map((ground) => [racing, ground]),
    ];
    const rings = ['#ffffff', '#16191d'].map((ground) => contrast(mark, ground));
    return brand !== colour || texts.some((pair) => contrast(...pair) < 4.5) || Math.min(...rings) < 3;
  });
  expect(unreadable).toEqual([]);
});

test('a colour that is readable as it is stays as it is', () => {
  expect(paletteOf('#1d4ed8')).toMatchObject({ accent: '#1d4ed8', 'on-brand': '#ffffff' });
  expect(paletteOf('#ffd400')).toMatchObject({ racing: '#ffd400', 'on-brand': '#000000' });
});
