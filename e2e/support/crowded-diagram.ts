import sharp from 'sharp';

const [COLUMNS, ROWS] = [15, 10];

/** A grid with its places pushed about, so that some spots nearly touch. */
const SPOTS = Array.from({ length: COLUMNS * ROWS }, (_, n) => ({
  x: ((n % COLUMNS) + 0.5 + Math.sin(n * 7) * 0.3) / COLUMNS,
  y: (Math.floor(n / COLUMNS) + 0.4 + Math.cos(n * 5) * 0.25) / ROWS,
}));

/**
 * Thin lines on white, as a maker's drawing has: a washer on a leader below each spot. It is drawn by the pixel, because
 * a shop in this process turns off sharp's reader of SVG.
 */
function drawing(width, height) {
  const unit = width / 200;
  const pixels = Buffer.alloc(width * height, 255);
  for (const spot of SPOTS) {
    const dot = (x, y) => {
      const place = Math.round(spot.y * height + y * unit) * width + Math.round(spot.x * width + x * unit);
      for (const near of [0, 1, width, width + 1]) pixels[place + near] = 34;
    };
    for (let step = 0; step < 1; step += 1 / 300) {
      const [across, down] = [Math.cos(2 * Math.PI * step), Math.sin(2 * Math.PI * step)];
      dot(2 * step, 5 * step);
      for (const size of [1, 2]) dot(3 + 2 * size * across, 7 + 1.2 * size * down);
    }
  }
  return sharp(pixels, { raw: { width, height, channels: 1 } })
    .jpeg()
    .toBuffer();
}

/** Adds "Crankcase": an uploaded picture with 150 spots, numbered from 1, and a row for each. `rows` are used in turn. */
export async function addCrowdedDiagram(shop, token, rows, width = 2400) {
  const body = {
    name: 'Crankcase',
    image: await shop.upload(token, await drawing(width, width * 0.75)),
    fitment: [{ make: 'Honda', model: 'CBR600RR', yearFrom: 2007, yearTo: 2012 }],
    items: SPOTS.map((spot, n) => ({
      ref: n + 1,
      quantity: (n % 4) + 1,
      spots: [spot],
      ...rows[n % rows.length],
    })),
  };
  return (await shop.api('POST', '/diagrams', { token, body })).insertedId;
}
