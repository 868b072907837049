import astroReact from '@astrojs/react/server.js';

/**
 * Astro's renderer for React, without its check. To find out whether a component is React's, that renders it once
 * more, and the shop has no other kind.
 */
export default {
  ...astroReact,
  check: async (component: unknown): Promise<boolean> => typeof component !== 'string',
};
