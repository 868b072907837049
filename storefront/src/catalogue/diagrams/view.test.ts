import { expect, test } from 'vitest';
import { MAX_ZOOM, MIDDLE, moved, pointOf, referencesNear, showing, WHOLE } from './view.ts';

const sizes = { frame: { width: 400, height: 300 }, picture: { width: 400, height: 100 } };
const near = (x: number, y: number) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('what is under the fingers stays under them', () => {
  const spot = { x: 0.75, y: 0.5 };
  const zoomed = moved(WHOLE, sizes, 4, pointOf(spot, WHOLE, sizes));
  expect(pointOf(spot, zoomed, sizes)).toEqual(near(100, 0));
  const pinched = moved(zoomed, sizes, 1.5, { x: 100, y: 0 }, { x: 40, y: 30 });
  expect(pinched.zoom).toBe(6);
  expect(pointOf(spot, pinched, sizes)).toEqual(near(40, 30));
});

test('the zoom has its limits, and the picture cannot be dragged out of its frame', () => {
  const far = { x: 9000, y: 9000 };
  expect(moved(WHOLE, sizes, 100, MIDDLE).zoom).toBe(MAX_ZOOM);
  expect(moved({ zoom: 2, x: 0.3, y: 0.5 }, sizes, 0.1, far)).toBe(WHOLE);
  expect(moved(WHOLE, sizes, 1, MIDDLE, far)).toBe(WHOLE);
  // Twice its size, the picture is wider than the frame and still not as tall.
  const dragged = moved({ ...WHOLE, zoom: 2 }, sizes, 1, MIDDLE, far);
  expect(pointOf({ x: 0, y: 0 }, dragged, sizes)).toEqual(near(-180, -100));
});

test("a reference's spots are brought into view with the least change", () => {
  const view = { ...WHOLE, zoom: 6 };
  const at = (...shares: number[]) => shares.map((x) => ({ x, y: 0.5 }));
  expect(showing(view, sizes, at())).toBe(view);
  expect(showing(view, sizes, at(0.52))).toBe(view);
  expect(showing(view, sizes, at(0.8))).toEqual({ zoom: 6, ...near(0.8, 0.5) });
  expect(showing(view, sizes, at(0.5, 0.8))).toEqual({ zoom: expect.closeTo(3), ...near(0.65, 0.5) });
  expect(showing(view, sizes, at(0, 1))).toBe(WHOLE);
});

test('a tap finds the nearest spots within its reach', () => {
  const references = Object.entries({ a: [0.1, 0.54], b: [0.51], c: [0.6], unplaced: [] }).map(
    ([ref, shares]) => ({ ref, spots: shares.map((x) => ({ x, y: 0.5 })) }),
  );
  const found = (zoom: number) => referencesNear({ ...WHOLE, zoom }, sizes, references, MIDDLE, 22);
  expect([found(1), found(2), found(8)]).toEqual([['b', 'a'], ['b'], []]);
});
