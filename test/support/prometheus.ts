import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { call, freePort, startDaemon } from './daemon.js';

/** A real Prometheus, from PATH, that scrapes and evaluates each second. */
export async function startPrometheus(config: object) {
  const folder = mkdtempSync(join(tmpdir(), 'labeltype-prometheus-'));
  const file = join(folder, 'prometheus.json');
  const global = { scrape_interval: '1s', evaluation_interval: '1s' };
  writeFileSync(file, JSON.stringify({ global, ...config }));
  const address = `127.0.0.1:${await freePort()}`;
  const daemon = await startDaemon(
    'prometheus',
    [`--config.file=${file}`, `--storage.tsdb.path=${folder}`, `--web.listen-address=${address}`],
    { isUp: async () => (await call(`http://${address}/-/ready`)).status === 200 },
  );
  return {
    /** The result's values, by the value of one label. */
    async query(query: string, by = '') {
      const answer = await call(
        `http://${address}/api/v1/query?query=${encodeURIComponent(query)}`,
      );
      if (answer.status !== 200) throw new Error(answer.text);
      const result: { metric: Record<string, string>; value: string[] }[] = answer.body.data.result;
      return Object.fromEntries(result.map(({ metric, value }) => [metric[by] ?? '', value[1]]));
    },
    async stop() {
      await daemon.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
