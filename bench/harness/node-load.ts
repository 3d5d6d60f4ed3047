import { once } from 'node:events';
import { connect, type TLSSocket } from 'node:tls';
import type { Round, Tally } from './load.js';

const LAST_CHUNK = '\r\n0\r\n\r\n';

/** Stands in for wrk, on plain sockets: Node's HTTP client is slower than the servers it would load. */
export async function nodeLoad(round: Round): Promise<Tally> {
  const { server, requests, expected, connections, ms } = round;
  const { hostname: host, port } = new URL(server.url);
  const sockets = Array.from({ length: connections }, () =>
    connect({ host, port: Number(port), ca: server.ca }).setEncoding('latin1'),
  );
  await Promise.all(sockets.map((socket) => once(socket, 'secureConnect')));

  let [answers, wrong] = [0, 0];
  const start = performance.now();
  const keepBusy = async (socket: TLSSocket): Promise<void> => {
    while (performance.now() - start < ms) {
      socket.write(requests[answers++ % requests.length] ?? '');
      const answer = await answerFrom(socket);
      if (!answer.startsWith('HTTP/1.1 2') || !answer.includes(expected)) wrong++;
    }
    socket.destroy();
  };
  await Promise.all(sockets.map(keepBusy));
  return { answers, wrong, ms: performance.now() - start };
}

function answerFrom(socket: TLSSocket): Promise<string> {
  let [answer, tail] = ['', ''];
  let length: number | undefined;
  return new Promise((resolve) => {
    socket.on('data', function gather(text: string) {
      answer += text;
      tail = (tail + text.slice(-LAST_CHUNK.length)).slice(-LAST_CHUNK.length);
      length ??= text.indexOf('\r\n\r\n') + 4 + Number(/^content-length: (\d+)/im.exec(text)?.[1]);
      if (Number.isNaN(length) ? tail !== LAST_CHUNK : answer.length < length) return;
      socket.off('data', gather);
      resolve(answer);
    });
  });
}
