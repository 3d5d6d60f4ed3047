import { type Call, put } from '../harness/server.js';

let made = 0;

/** A small change that is never the same twice, so each takes a revision. */
export const freshWrite = (): Call =>
  put('/v1/namespaces/acme.io/keys/note', { type: 'string', description: `Draft ${made++}.` });
