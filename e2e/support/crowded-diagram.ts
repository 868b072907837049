import sharp from 'sharp';

const [COLUMNS, ROWS] = [15, 10];

/** A grid with its places pushed about, so that some spots nearly touch. */
const SPOTS = Array.from({ length: COLUMNS * ROWS }, (_, n) => ({
  x: ((n % COLUMNS) + 0.5 + Math.sin(n * 7) * 0.3) / COLUMNS,
  y: (Math.floor(n / COLUMNS) + 0.4 + Math.cos(n * 5) * 0.25) / ROWS,
}));

/** Thin lines on white, as a maker's drawing has: a washer on a leader below each spot. */
function drawing(width, height) {
  const unit = width / 200;
  const washers = SPOTS.map(
    ({ x, y }, n) => `<g transform="translate(${x * width} ${y * height}) scale(${unit})">
      <path d="M0 0 2 5"/><g transform="translate(3 7) rotate(${n * 11})"><ellipse rx="4" ry="2.4"/><ellipse rx="2" ry="1.1"/></g>
    </g>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" fill="none" stroke="#222" stroke-width="0.2">${washers.join('')}</svg>`;
  return sharp(Buffer.from(svg)).flatten({ background: 'white' }).jpeg().toBuffer();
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
