import type { FastifyError, FastifyInstance } from 'fastify';

/** A call that is not what its protocol says. Each route words the refusal in that protocol. */
export class MalformedCall extends Error {
  readonly statusCode = 400;
}

export interface JsonRoute {
  readonly url: string;
  readonly bodyLimit: number;
  /** Also takes the text, since parsing rounds long numbers. */
  answer(body: unknown, text: string): object | string;
  refuse(message: string, status: number): object;
}

/** A route of one of Kubernetes' JSON protocols, which is well formed even when it fails. */
export function addJsonRoute(server: FastifyInstance, route: JsonRoute): void {
  server.route<{ Body: Buffer | undefined }>({
    method: 'POST',
    url: route.url,
    bodyLimit: route.bodyLimit,
    handler(request, reply) {
      const text = request.body?.toString() ?? '';
      reply.type('application/json').send(route.answer(parse(text), text));
    },
    errorHandler(error: FastifyError, request, reply) {
      // A RangeError is a body nested beyond the stack.
      const { statusCode = error instanceof RangeError ? 400 : 500, message, stack } = error;
      if (statusCode === 500) request.log.error({ stack }, 'call failed');
      const said = statusCode === 413 ? `the body is over ${route.bodyLimit} bytes` : message;
      reply.code(statusCode).send(route.refuse(said, statusCode));
    },
  });
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the body.
    throw new MalformedCall('the body is not JSON');
  }
}
