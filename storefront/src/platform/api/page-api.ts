import type { ApiAnswer } from '@motorcycle-parts/shared/platform/api/api-answer';
import { API_ROOT, ApiError } from '@motorcycle-parts/shared/platform/api/client';

/** A page that is being rendered. In Astro's dev server it has no `callApi`. */
interface Rendering {
  locals: Pick<App.Locals, 'callApi'>;
}

async function callDevServer(path: string): Promise<ApiAnswer> {
  const response = await fetch(`http://127.0.0.1:${process.env.SERVER_PORT}${API_ROOT}${path}`);
  return { status: response.status, body: await response.text() };
}

async function call({ locals }: Rendering, path: string): Promise<ApiAnswer> {
  const answer = await (locals.callApi ?? callDevServer)(path);
  if (answer.status === 200) return answer;
  const { code, message } = JSON.parse(answer.body);
  throw new ApiError(answer.status, code, message);
}

/** Reads from the API while a page is rendered. Throws ApiError unless it is a success. */
export async function read<Answer>(astro: Rendering, path: string): Promise<Answer> {
  return JSON.parse((await call(astro, path)).body);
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
