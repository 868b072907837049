import { fileURLToPath } from 'node:url';

/**
 * Left alone, the bundler splits the home page's scripts into some fifty files, which compress so badly that the
 * page exceeds its budget. Each chunk here holds the files that it names and all that they import, less what a chunk
 * above it has taken. Only the last may import React, because pages without an island load the others.
 */
const CHUNKS = {
  'every-page': ['site/layout/header.ts', 'selling/basket/basket-storage.ts'],
  'part-rules': ['catalogue/garage/garage.ts', 'catalogue/search/suggestion-options.ts'],
  'home-islands': ['site/home/HomeParts.tsx', 'selling/reviews/ReviewList.tsx'],
};

/** On the home page only the search box needs these, once it has the focus.
 * What they import stays in its chunk. */
const LOADED_LATER = [
  'catalogue/search/suggestion-options.ts',
  'catalogue/search/search-notes.ts',
  'platform/ui/counted.ts',
];

const SOURCES = fileURLToPath(new URL('src/', import.meta.url)).replaceAll('\\', '/');

/**
 * @param {string} id
 * @param {{ getModuleInfo: (id: string) => { importedIds: readonly string[] } | null }} graph
 * @returns {string | undefined}
 */
function chunkOf(id, { getModuleInfo }) {
  // A library's index imports all of its parts, also those that only other pages use.
  if (id.includes('/node_modules/')) return undefined;
  if (LOADED_LATER.some((file) => SOURCES + file === id)) return undefined;
  for (const [name, files] of Object.entries(CHUNKS)) {
    const modules = new Set(files.map((file) => SOURCES + file));
    for (const module of modules) {
      const info = getModuleInfo(module);
      if (!info) throw new Error(`chunks.js names ${module}, which no page loads.`);
      for (const imported of info.importedIds) modules.add(imported);
    }
    if (modules.has(id)) return name;
  }
  return undefined;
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
