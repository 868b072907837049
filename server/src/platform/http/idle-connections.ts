import type { Server } from 'node:http';
import type { Socket } from 'node:net';

/**
 * Gives the way to close every connection that has no request under way. Node's own call misses those that have not
 * sent a byte yet, which browsers open in advance.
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
