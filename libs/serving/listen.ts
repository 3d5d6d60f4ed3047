import { readFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { createSecureContext, type SecureContextOptions } from 'node:tls';
import { type Environment, SettingError, settingOf } from './environment.js';

export interface ListenSettings {
  readonly host: string;
  readonly port: number;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
}

const CERT = 'LABELTYPE_TLS_CERT';
const KEY = 'LABELTYPE_TLS_KEY';

export function readListenSettings(env: Environment): ListenSettings {
  return {
    host: settingOf(env, 'LABELTYPE_HOST') ?? '127.0.0.1',
    port: readPort(settingOf(env, 'PORT') ?? '3000'),
    tls: readTls(env),
  };
}

/** Takes the port that was bound, since the setting may be 0. */
export function urlOf({ host, tls }: ListenSettings, port: number): string {
  return `${tls ? 'https' : 'http'}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** Turns a failure to listen into the setting at fault. Any other error comes back as it is. */
export function explainListenFailure(error: unknown, { host, port }: ListenSettings): unknown {
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (syscall !== 'listen' && syscall !== 'getaddrinfo') return error;
  if (code === 'EADDRINUSE') return new SettingError('PORT', `${port} is in use on ${host}`);
  if (code === 'EACCES') return new SettingError('PORT', `${port} needs more privileges`);
  return new SettingError(
    'LABELTYPE_HOST',
    `${JSON.stringify(host)} is no local address (${code})`,
  );
}

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SettingError('PORT', `must be a number from 0 to 65535, not ${JSON.stringify(text)}`);
}

function readTls(env: Environment): ListenSettings['tls'] {
  const cert = readFile(env, CERT);
  const key = readFile(env, KEY);
  if (!cert && !key) return undefined;
  if (!cert) throw new SettingError(CERT, `is needed with ${KEY}`);
  if (!key) throw new SettingError(KEY, `is needed with ${CERT}`);
  checkTls({ cert }, CERT, 'is not a PEM certificate');
  checkTls({ cert, key }, KEY, `is not the unencrypted PEM key of ${CERT}`);
  return { cert, key };
}

function readFile(env: Environment, name: string): Buffer | undefined {
  const path = settingOf(env, name);
  try {
    return path === undefined ? undefined : readFileSync(path);
  } catch (error) {
    // The setting is not quoted: it may hold the key itself, given in place of its path.
    const { code } = error as NodeJS.ErrnoException;
    throw new SettingError(name, `must be the path of a readable file (${code})`);
  }
}

function checkTls(options: SecureContextOptions, name: string, problem: string): void {
  try {
    createSecureContext(options);
  } catch {
    throw new SettingError(name, problem);
  }
}
