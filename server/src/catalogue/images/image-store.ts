/** One upload, upright and without metadata, as WebP by width. */
export type ImageSizes = Map<number, Buffer>;

export interface ImageStore {
  /** Stores the picture and gives its address. */
  save(sizes: ImageSizes): Promise<string>;
}

declare module '../../platform/shop.ts' {
  interface Shop {
    images: ImageStore;
  }
}
