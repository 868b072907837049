import { defineProject } from 'vitest/config';

export default defineProject({
  test: {
    name: 'backoffice',
    environment: 'jsdom',
    setupFiles: 'test/setup.ts',
    // Loading react-admin takes longer than the tests do, so the files of one worker share it.
    isolate: false,
    testTimeout: 30_000,
    // Node would load these and the app with separate copies of the router's and the form's contexts.
    server: { deps: { inline: [/react-admin/, /\/ra-/] } },
  },
});
