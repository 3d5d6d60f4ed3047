import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect, createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith } from '../../test/support/cli.js';
import { makeCertificate } from '../../test/support/tls.js';
import { followCertificate } from './certificate.js';
import { readListenSettings } from './listen.js';

test('serves a renewed certificate, but not before its key is there too', async () => {
  const [first, renewed] = [await makeCertificate(), await makeCertificate()];
  const folder = folderWith({ crt: first.cert, key: first.key });
  const env = { LABELTYPE_TLS_CERT: join(folder, 'crt'), LABELTYPE_TLS_KEY: join(folder, 'key') };
  const server = createServer({ ...readListenSettings(env).tls }, (socket) => socket.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  vi.useFakeTimers({ toFake: ['setInterval'] });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
  });
  const warn = vi.fn();
  followCertificate(server, env, warn);

  async function servedAfterAMinute() {
    vi.advanceTimersByTime(60_000);
    const { port } = server.address() as AddressInfo;
    const socket = connect({ host: '127.0.0.1', port, rejectUnauthorized: false });
    await once(socket, 'secureConnect');
    const served = socket.getPeerX509Certificate()?.toString().trim();
    socket.end().resume();
    return served;
  }

  writeFileSync(env.LABELTYPE_TLS_CERT, renewed.cert);
  expect(await servedAfterAMinute()).toBe(first.cert.trim());
  writeFileSync(env.LABELTYPE_TLS_KEY, renewed.key);
  expect(await servedAfterAMinute()).toBe(renewed.cert.trim());
  expect(warn).toHaveBeenCalledExactlyOnceWith({
    msg: 'certificate not reloaded',
    reason: expect.stringContaining('LABELTYPE_TLS_KEY'),
  });
});
