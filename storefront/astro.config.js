import { fileURLToPath } from 'node:url';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, passthroughImageService } from 'astro/config';
import { browserChunks } from './chunks.js';

const server = `http://127.0.0.1:${process.env.SERVER_PORT}`;
const backoffice = `http://127.0.0.1:${process.env.BACKOFFICE_PORT}`;

/**
 * In development, does what the shop's server does: one page answers for every dashboard route.
 * @type {import('astro').AstroIntegration}
 */
const dashboardRoutes = {
  name: 'dashboard-routes',
  hooks: {
    'astro:server:setup': ({ server: { middlewares } }) => {
      middlewares.use((request, _response, next) => {
        if (request.url?.startsWith('/dashboard/')) request.url = '/dashboard';
        next();
      });
    },
  },
};

/**
 * Builds the pages that render on demand as a module for the shop's server, which has its own HTTP layer.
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
        exports: ['render'],
        adapterFeatures: { buildOutput: 'server', edgeMiddleware: false },
        supportedAstroFeatures: { serverOutput: 'stable', staticOutput: 'stable', hybridOutput: 'stable' },
      });
    },
  },
};

export default defineConfig({
  // The shop's server puts its own address in place of this one (server/src/site/pages/built-files.ts).
  site: 'https://shop.invalid',
  outDir: '../dist/storefront',
  adapter: shopServer,
  build: { format: 'file', inlineStylesheets: 'never' },
  devToolbar: { enabled: false },
  image: { service: passthroughImageService() },
  integrations: [react(), dashboardRoutes, browserChunks],
  vite: {
    plugins: [tailwindcss()],
    // The content security policy allows no data: addresses.
    build: { assetsInlineLimit: 0, emptyOutDir: true },
    server: {
      proxy: {
        '^/(api/|images/|sitemap|robots.txt)': server,
        '/admin': { target: backoffice, ws: true },
      },
    },
  },
});
