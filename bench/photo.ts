import sharp from 'sharp';

/** A grainy object on a white ground, which compresses about as a product's photo does. No two are alike. */
export async function photo(size: number): Promise<Buffer> {
  const noise = { type: 'gaussian', mean: 110, sigma: 45 } as const;
  const object = await sharp({ create: { width: 400, height: 300, channels: 3, background: 'white', noise } })
    .png()
    .toBuffer();
  return sharp(object)
    .resize(size, size, { fit: 'contain', background: 'white' })
    .jpeg({ quality: 85 })
    .toBuffer();
}
