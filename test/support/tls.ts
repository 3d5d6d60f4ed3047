import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generate } from 'selfsigned';

/** A self-signed certificate for 127.0.0.1, and its key. */
export async function makeCertificate() {
  const { cert, private: key } = await generate([{ name: 'commonName', value: '127.0.0.1' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    extensions: [
      { name: 'basicConstraints', cA: true },
      { name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] },
    ],
  });
  return { cert, key };
}

const { cert, key } = await makeCertificate();
const folder = mkdtempSync(join(tmpdir(), 'labeltype-tls-'));
process.once('exit', () => rmSync(folder, { recursive: true, force: true }));

/** The settings that serve a certificate, made anew by each process. */
export const TLS_ENV = {
  LABELTYPE_TLS_CERT: join(folder, 'loopback.crt'),
  LABELTYPE_TLS_KEY: join(folder, 'loopback.key'),
};
export const CA = Buffer.from(cert);

writeFileSync(TLS_ENV.LABELTYPE_TLS_CERT, cert);
writeFileSync(TLS_ENV.LABELTYPE_TLS_KEY, key);
