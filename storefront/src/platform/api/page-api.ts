import { API_ROOT, ApiError, type Page } from '@motorcycle-parts/shared/platform/api/client';

/** A page that is being rendered. In Astro's dev server it has no `callApi`. */
interface Rendering {
  locals: Pick<App.Locals, 'callApi'>;
}

function callDevServer(path: string): Promise<Response> {
  return fetch(`http://127.0.0.1:${process.env.SERVER_PORT}${API_ROOT}${path}`);
}

async function call({ locals }: Rendering, path: string): Promise<Response> {
  const response = await (locals.callApi ?? callDevServer)(path);
  if (response.ok) return response;
  const { code, message } = await response.json();
  throw new ApiError(response.status, code, message);
}

/** Reads from the API while a page is rendered. Throws ApiError unless it is a success. */
export async function read<Answer>(astro: Rendering, path: string): Promise<Answer> {
  return (await call(astro, path)).json();
}

/** The same, but gives undefined for what the API does not have or refuses to look for. */
export async function readIfThere<Answer>(astro: Rendering, path: string): Promise<Answer | undefined> {
  try {
    return await read<Answer>(astro, path);
  } catch (error) {
    if (error instanceof ApiError && error.status < 500) return undefined;
    throw error;
  }
}

/** The same, for a range of a list. */
export async function readPage<Item>(astro: Rendering, path: string): Promise<Page<Item>> {
  const response = await call(astro, path);
  return {
    items: await response.json(),
    total: Number(response.headers.get('content-range')?.split('/')[1]),
  };
}
