import { rmSync } from 'node:fs';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig } from 'astro/config';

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

const WORK_FILES = [
  'collections',
  'content-assets.mjs',
  'content-modules.mjs',
  'data-store.json',
  'settings.json',
];

/**
 * When the output is outside its folder, Astro copies its own work files along with the pages.
 * @type {import('astro').AstroIntegration}
 */
const tidyOutput = {
  name: 'tidy-output',
  hooks: {
    'astro:build:done': ({ dir }) => {
      for (const name of WORK_FILES) rmSync(new URL(name, dir), { recursive: true, force: true });
    },
  },
};

export default defineConfig({
  outDir: '../dist/storefront/client',
  build: { format: 'file', inlineStylesheets: 'never' },
  devToolbar: { enabled: false },
  integrations: [react(), dashboardRoutes, tidyOutput],
  vite: {
    plugins: [tailwindcss()],
    // The content security policy allows no data: addresses.
    build: { assetsInlineLimit: 0, emptyOutDir: true },
    server: { proxy: { '/api': server, '/images': server, '/admin': { target: backoffice, ws: true } } },
  },
});
