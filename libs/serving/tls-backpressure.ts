import type { Server } from 'node:net';
import type { TLSSocket } from 'node:tls';

/**
 * Node pauses its HTTP parser if a request arrives while the last answer is still being written.
 * TLS goes on feeding it what is already decrypted, which resets the connection (`HPE_PAUSED`) of
 * a caller who sends large requests back to back. With a `data` listener on the socket, Node feeds
 * the parser from the stream, which does pause.
 */
export function respectTlsBackpressure(server: Server): void {
  server.on('secureConnection', (socket: TLSSocket) => socket.on('data', () => {}));
}
