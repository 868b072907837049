import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/**
 * Returns a function that closes every connection without a request under way. Node's `closeIdleConnections`
 * misses those that have not sent a byte yet, which browsers open in advance.
 */
export function watchConnections(server: Server): () => void {
  const open = new Set<Socket>();
  server.on('connection', (socket) => {
    open.add(socket);
    socket.once('close', () => open.delete(socket));
  });
  return () => {
    server.closeIdleConnections();
    for (const socket of open) if (socket.bytesRead === 0) socket.destroy();
  };
}
