import { endSession, storedToken } from '../session/session.ts';

export const API_ROOT = '/api';

/** A failed call. The message is always fit to show. Status 0 means that no answer came. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;

  constructor(status: number, code: string, message: string) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/** True when the server said no, as opposed to a failure after which the outcome is unknown. */
export function isRefusal(error: Error): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500;
}

export interface ApiOptions {
  method?: string;
  /** Sent as JSON, unless it is FormData. */
  body?: unknown;
  headers?: Record<string, string>;
  /** Used instead of the stored access token. */
  bearer?: string;
  signal?: AbortSignal;
}

export interface PageQuery {
  /** First and last row, both included. */
  range: [number, number];
  sort?: [field: string, direction: 'ASC' | 'DESC'];
  filter?: Record<string, unknown>;
}

export interface Page<Item> {
  items: Item[];
  total: number;
}

function unreachable(error: unknown, signal?: AbortSignal): never {
  if (signal?.aborted) throw error;
  throw new ApiError(0, 'offline', 'The shop cannot be reached. Check your connection and try again.');
}

async function refusalOf(response: Response): Promise<ApiError> {
  const body: { code?: string; message?: string } | null = await response.json().catch(() => null);
  const message = body?.message ?? 'The shop could not answer. Please try again.';
  return new ApiError(response.status, body?.code ?? 'unavailable', message);
}

/** Calls the API and returns the raw answer. Throws ApiError unless it is a success. */
export async function apiResponse(path: string, options: ApiOptions = {}): Promise<Response> {
  const { method = 'GET', body, signal } = options;
  const bearer = options.bearer ?? storedToken();
  const isJson = body !== undefined && !(body instanceof FormData);
  const headers = {
    ...(bearer && { Authorization: `Bearer ${bearer}` }),
    ...(isJson && { 'Content-Type': 'application/json' }),
    ...options.headers,
  };
  const response = await fetch(API_ROOT + path, {
    method,
    headers,
    signal,
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
  }).catch((error: unknown) => unreachable(error, signal));
  if (response.ok) return response;

  const refusal = await refusalOf(response);
  // A newer sign-in may have replaced the token while this call was under way.
  if (refusal.code === 'sign_in_required' && bearer === storedToken()) endSession();
  throw refusal;
}

/** The connection can also break halfway through the answer. */
export function answerOf<Answer>(response: Response, signal?: AbortSignal): Promise<Answer> {
  return response.json().catch((error: unknown) => unreachable(error, signal));
}

export async function api<Answer>(path: string, options?: ApiOptions): Promise<Answer> {
  return answerOf(await apiResponse(path, options), options?.signal);
}

export async function apiPage<Item>(
  path: string,
  query: PageQuery,
  options?: ApiOptions,
): Promise<Page<Item>> {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, JSON.stringify(value));
  }
  const response = await apiResponse(`${path}${path.includes('?') ? '&' : '?'}${search}`, options);
  const total = Number(response.headers.get('Content-Range')?.split('/')[1]);
  return { items: await answerOf(response, options?.signal), total };
}
