import type { FastifyReply } from 'fastify';
import { etagOf } from '../platform/http/etag.js';
import type { NamespaceResult } from './results.model.js';

export interface Put {
  readonly created: boolean;
  readonly result: NamespaceResult;
}

/** With the new ETag, so that the next conditional write needs no read before it. */
export function answerPut(
  reply: FastifyReply,
  identity: string,
  { created, result }: Put,
): NamespaceResult {
  if (!result.dryRun)
    reply.code(created ? 201 : 200).header('etag', etagOf(identity, result.version));
  return result;
}
