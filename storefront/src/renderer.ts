import type { SSRManifest } from 'astro';
import { App as Pages } from 'astro/app';

interface Renderer {
  render(request: Request, locals: App.Locals): Promise<Response>;
}

/** The shop's server answers errors itself. Left alone, Astro would fetch its error page over the network. */
async function noErrorPage(): Promise<Response> {
  return new Response(null);
}

/** The entry of the build's server half, which the shop's server imports. */
export function createExports(manifest: SSRManifest): Renderer {
  const pages = new Pages(manifest, false);
  return {
    render: (request, locals) => pages.render(request, { locals, prerenderedErrorPageFetch: noErrorPage }),
  };
}
