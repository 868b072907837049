/**
 * Left alone, the bundler makes some forty tiny files for the home page, which compress badly. These modules
 * travel together instead. A chunk may import only from those above it, and only the last may use React.
 */
const CHUNKS = {
  'every-page': [
    /vite\/preload-helper/,
    /src\/(api\/client|users\/(belongings|session|sign-in|sign-out|email)|ui\/(elements|stored-value))\.ts$/,
    /src\/(garage\/(garage-storage|in-turn)|basket\/basket-storage|search\/search-input|settings\/shop-info)\.ts$/,
  ],
  'part-rules': [
    /src\/(api\/limits|money\/(money|currencies)|images\/image-sizes|search\/fold|ui\/(counts|place))\.ts$/,
    /src\/fitment\/(bike|verdict|bike-address|choices-path|fit-looks)\.ts$/,
    /src\/(parts\/(sellable-range|catalogue-limits|part-address|chosen-part)|garage\/garage|basket\/basket)\.ts$/,
  ],
  'part-cards': [
    /src\/ui\/(Badge|Button|Field|HiddenFields|Icon|ShowMore|States|use-answer)\.tsx?$/,
    /src\/(parts\/Part(Card|Grid|Limits|Picture)|fitment\/(BikeFinder|BikeSelect|FitBadge))\.tsx$/,
    /src\/(garage\/(MyGarage|use-garage)|basket\/(AddToBasket|use-basket))\.tsx?$/,
  ],
};

/**
 * @param {string} id
 * @returns {string | undefined}
 */
function chunkOf(id) {
  if (id.includes('/node_modules/')) return undefined;
  return Object.entries(CHUNKS).find(([, patterns]) => patterns.some((pattern) => pattern.test(id)))?.[0];
}

/** @type {import('astro').AstroIntegration} */
export const browserChunks = {
  name: 'browser-chunks',
  hooks: {
    'astro:build:setup': ({ target, updateConfig }) => {
      if (target === 'client')
        updateConfig({ build: { rollupOptions: { output: { manualChunks: chunkOf } } } });
    },
  },
};
