import { randomUUID } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, passthroughImageService } from 'astro/config';
import { browserChunks } from './chunks.js';

const server = `http://127.0.0.1:${process.env.SERVER_PORT}`;
const backoffice = `http://127.0.0.1:${process.env.BACKOFFICE_PORT}`;

/**
 * In development, does what the shop's server does: one page answers for every dashboard route, and one for a guest's.
 * @type {import('astro').AstroIntegration}
 */
const dashboardRoutes = {
  name: 'dashboard-routes',
  hooks: {
    'astro:server:setup': ({ server: { middlewares } }) => {
      middlewares.use((request, _response, next) => {
        request.url = /^\/(dashboard|guest)(?=\/)/.exec(request.url ?? '')?.[0] ?? request.url;
        next();
      });
    },
  },
};

/**
 * Renders the static pages of a new shop, with the code that the server runs to render them again for its owner.
 * @param {URL} build
 * @returns {Promise<void>}
 */
async function writeStaticPages(build) {
  const { renderAll } = await import(new URL('server/entry.mjs', build).href);
  for (const [file, html] of Object.entries(await renderAll()))
    await writeFile(new URL(`client/${file}`, build), html);
  await writeFile(new URL('build-id', build), randomUUID());
}

/**
 * Builds the pages as a module for the shop's server, which has its own HTTP layer.
 * @type {import('astro').AstroIntegration}
 */
const shopServer = {
  name: 'shop-server',
  hooks: {
    'astro:config:setup': ({ command, updateConfig }) => {
      if (command !== 'build') return;
      // An installed shop has neither Astro nor React, and may run without NODE_ENV.
      updateConfig({
        vite: { ssr: { noExternal: true }, define: { 'process.env.NODE_ENV': '"production"' } },
      });
    },
    'astro:config:done': ({ setAdapter }) => {
      setAdapter({
        name: 'shop-server',
        serverEntrypoint: fileURLToPath(new URL('src/renderer.ts', import.meta.url)),
        exports: ['cookies', 'render', 'renderAll', 'renderPreview'],
        adapterFeatures: { buildOutput: 'server', edgeMiddleware: false },
        supportedAstroFeatures: { serverOutput: 'stable', staticOutput: 'stable', hybridOutput: 'stable' },
      });
    },
    'astro:build:done': () => writeStaticPages(new URL('../dist/storefront/', import.meta.url)),
  },
};

/**
 * Astro takes the first renderer that accepts a component, so this one comes before React's own.
 * @type {import('astro').AstroIntegration}
 */
const onlyReact = {
  name: 'only-react',
  hooks: {
    'astro:config:setup': ({ addRenderer }) =>
      addRenderer({
        name: '@astrojs/react',
        clientEntrypoint: '@astrojs/react/client.js',
        serverEntrypoint: fileURLToPath(new URL('src/react-renderer.ts', import.meta.url)),
      }),
  },
};

export default defineConfig({
  output: 'server',
  outDir: '../dist/storefront',
  adapter: shopServer,
  build: { inlineStylesheets: 'never' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  // React's streams are slower than its strings, and their AsyncLocalStorage slows every promise in the server.
  integrations: [onlyReact, react({ experimentalDisableStreaming: true }), dashboardRoutes, browserChunks],
  vite: {
    plugins: [tailwindcss()],
    // The content security policy allows no data: addresses.
    build: { assetsInlineLimit: 0, emptyOutDir: true },
    server: {
      proxy: {
        '^/(api/|images/|brand/|sitemap|robots.txt)': server,
        '/admin': { target: backoffice, ws: true },
      },
    },
  },
});
