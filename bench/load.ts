import autocannon from 'autocannon';
import type { Call } from './workloads.ts';

const CONNECTIONS = 16;

/** Requests a second from 16 connections, each with a buyer and calls of its own. Any wrong answer fails the run. */
export async function load(url: string, calls: Call[], tokens: string[], seconds: number): Promise<number> {
  let [clients, wrong] = [0, ''];
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    setupClient(client) {
      const number = clients++;
      const buyer = { authorization: `Bearer ${tokens[number]}`, 'content-type': 'application/json' };
      const own = calls.filter((_, index) => index % CONNECTIONS === number);
      client.setRequests(
        own.map(({ expected, ...call }) => ({
          ...call,
          headers: call.body ? buyer : {},
          onResponse(status: number, body: string) {
            if (status !== 200 || !body.includes(expected))
              wrong = `${call.path}: ${status} ${body.slice(0, 200)}`;
          },
        })),
      );
    },
  });
  if (wrong || result.errors) throw new Error(wrong || `${result.errors} requests failed`);
  return result.requests.total / result.duration;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}
