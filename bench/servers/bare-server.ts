// The most that Node can do for a request: parse it, and serialise an answer that is already built.
// A PUT teaches it the answer for a path.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { respectTlsBackpressure } from '#serving';

type Reply = (body: Buffer) => string;

const linesOf = (bytes: Buffer): unknown[] =>
  String(bytes)
    .trimEnd()
    .split('\n')
    .map((line): unknown => JSON.parse(line));

function replyLike(bytes: Buffer): Reply {
  const answer = linesOf(bytes);
  const ready = String(bytes);
  return (body) => {
    // The registry keeps the text of a document too.
    if (body.length === 0) return ready;
    if (answer.length === 1) {
      JSON.parse(String(body));
      return JSON.stringify(answer[0]);
    }
    linesOf(body);
    return answer.map((line) => `${JSON.stringify(line)}\n`).join('');
  };
}

const replies = new Map<unknown, Reply>();
const [cert, key] = process.argv.slice(2).map((file) => readFileSync(file));

const server = createServer({ cert, key }, (request, response) => {
  const chunks: Buffer[] = [];
  const answer = (): void => {
    const body = Buffer.concat(chunks);
    if (request.method === 'PUT') replies.set(request.url, replyLike(body));
    response.setHeader('content-type', 'application/json').end(replies.get(request.url)?.(body));
  };
  if (request.method === 'GET') answer();
  else request.on('data', (chunk: Buffer) => chunks.push(chunk)).on('end', answer);
});
respectTlsBackpressure(server);
server.listen(0, '127.0.0.1', () => console.log(`port ${(server.address() as AddressInfo).port}`));
