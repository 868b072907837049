import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

export default defineConfig({
  // Without the trailing slash, the dev server answers /admin as well as /admin/.
  base: '/admin',
  plugins: [react()],
  build: {
    outDir: '../dist/backoffice',
    emptyOutDir: true,
    // The content security policy takes fonts as files only.
    assetsInlineLimit: 0,
    rollupOptions: {
      output: {
        // The API's reference links to the fonts, so their names have no hash.
        assetFileNames: ({ names }) =>
          names[0]?.endsWith('.woff2') ? 'assets/[name][extname]' : 'assets/[name]-[hash][extname]',
      },
    },
    // Nine tenths is libraries that every screen needs, so splitting it by screen would gain little.
    chunkSizeWarningLimit: 2300,
  },
});
