import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../test/support/cli.js';

const FIXTURES = join(ROOT, 'test/e2e/api/fixtures');

/** The tests' self-signed certificate for 127.0.0.1. */
export const TLS_ENV = {
  LABELTYPE_TLS_CERT: join(FIXTURES, 'loopback.crt'),
  LABELTYPE_TLS_KEY: join(FIXTURES, 'loopback.key'),
};

export const CA = readFileSync(TLS_ENV.LABELTYPE_TLS_CERT);
