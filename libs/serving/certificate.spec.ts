import { once } from 'node:events';
import { copyFileSync, readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { connect, createServer } from 'node:tls';
import { expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, ROOT } from '../../test/support/cli.js';
import { followCertificate } from './certificate.js';
import { readListenSettings } from './listen.js';

const fixture = (name: string) => join(ROOT, 'test/e2e/api/fixtures', name);

test('serves a renewed certificate, but not before its key is there too', async () => {
  const folder = folderWith();
  const env = { LABELTYPE_TLS_CERT: join(folder, 'crt'), LABELTYPE_TLS_KEY: join(folder, 'key') };
  copyFileSync(fixture('loopback.crt'), env.LABELTYPE_TLS_CERT);
  copyFileSync(fixture('loopback.key'), env.LABELTYPE_TLS_KEY);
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
    const served = socket.getPeerX509Certificate()?.toString();
    socket.end().resume();
    return served;
  }

  copyFileSync(fixture('renewed.crt'), env.LABELTYPE_TLS_CERT);
  expect(await servedAfterAMinute()).toBe(readFileSync(fixture('loopback.crt'), 'utf8'));
  copyFileSync(fixture('renewed.key'), env.LABELTYPE_TLS_KEY);
  expect(await servedAfterAMinute()).toBe(readFileSync(fixture('renewed.crt'), 'utf8'));
  expect(warn).toHaveBeenCalledExactlyOnceWith({
    msg: 'certificate not reloaded',
    reason: expect.stringContaining('LABELTYPE_TLS_KEY'),
  });
});
