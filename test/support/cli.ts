import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export const ROOT = join(import.meta.dirname, '../..');
/** The built command. */
export const CLI = join(ROOT, 'dist/labeltype.js');

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  /** Standard input. */
  input?: string | Uint8Array;
}

/** This process's environment, less any settings that the developer has for a registry of their own. */
export function cleanEnv(env: RunOptions['env'] = {}) {
  const isSetting = (name: string) => /^(LABELTYPE_.*|DATABASE_URL|PORT)$/.test(name);
  const inherited = Object.entries(process.env).filter(([name]) => !isSetting(name));
  return { ...Object.fromEntries(inherited), ...env };
}

/** Runs a program to its end. A non-zero exit is a result, not an error. */
export async function run(program: string, args: string[], { cwd, env, input }: RunOptions = {}) {
  const child = spawn(program, args, { cwd, env: cleanEnv(env) });
  child.stdin.on('error', () => {}).end(input); // It may exit without reading.
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { code: code as number | null, stdout, stderr };
}

export const labeltype = (args: string[], options?: RunOptions) =>
  run(process.execPath, [CLI, ...args], options);

/** A folder holding these files, removed when the current test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'labeltype-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
