import type { Server } from 'node:net';
import { Server as TlsServer } from 'node:tls';
import type { Environment } from './environment.js';
import { readListenSettings } from './listen.js';

const CHECK_MS = 60_000;

/** Picks up a renewed certificate with no restart. While the files are bad, the last one stays. */
export function followCertificate(
  server: Server,
  env: Environment,
  warn: (entry: { msg: string; reason: string }) => void,
): void {
  if (!(server instanceof TlsServer)) return;
  setInterval(() => {
    try {
      const { tls } = readListenSettings(env);
      if (tls) server.setSecureContext(tls);
    } catch (error) {
      warn({ msg: 'certificate not reloaded', reason: (error as Error).message });
    }
  }, CHECK_MS).unref();
}
