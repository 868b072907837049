import type { PartImage } from '@motorcycle-parts/shared/catalogue/images/image-schemas';

/** A form holds a part's pictures as one text, which is empty when there are none. */
export function imagesText(images: PartImage[]): string {
  return images.length > 0 ? JSON.stringify(images, ['url', 'alt']) : '';
}

export function imagesIn(text: string): PartImage[] {
  return text ? JSON.parse(text) : [];
}
