// Places jobs on nodes by typed requirements. Every decision is made in this process, so it goes
// on, from its cache file, while the registry is away.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { connect, RequestError } from 'labeltype/client';

const [nodesFile, cacheFile = '.cache/scheduler.json'] = process.argv.slice(2);
const { LABELTYPE_URL: url, LABELTYPE_TOKEN: token } = process.env;
if (!nodesFile || !url) {
  console.error('Usage: LABELTYPE_URL=… LABELTYPE_TOKEN=… node scheduler.js NODES.json [CACHE]');
  process.exit(2);
}

const client = await connect({ url, token, cacheFile });
const { connected, revision, staleMs } = client.status();
const age = connected ? 'live' : `registry away, ${Math.round(staleMs / 1000)} s old`;
console.error(`schemas at revision ${revision} (${age})`);

// The labels are read once, however many selectors follow.
const { items } = JSON.parse(readFileSync(nodesFile, 'utf8'));
const nodes = client.objects({
  carrier: 'label',
  kind: 'Node',
  items: items.map(({ metadata }) => ({ id: metadata.name, metadata: metadata.labels ?? {} })),
});

const jobsOn = new Map(items.map(({ metadata }) => [metadata.name, 0]));

/** The least busy node that fits. */
function place(selector) {
  const { matches, invalid } = nodes.select(selector);
  const [node] = matches.toSorted((a, b) => jobsOn.get(a) - jobsOn.get(b));
  if (node === undefined) {
    return `no node fits${invalid.length > 0 ? `; unreadable labels on ${invalid.join(', ')}` : ''}`;
  }
  jobsOn.set(node, jobsOn.get(node) + 1);
  return node;
}

// A job a line: its name, then its selector.
for await (const line of createInterface({ input: process.stdin })) {
  const [, job, selector] = /(\S+)\s*(.*)/.exec(line) ?? [];
  if (!job) continue;
  try {
    console.log(`${job}: ${place(selector)}`);
  } catch (error) {
    if (!(error instanceof RequestError)) throw error;
    console.log(`${job}: bad selector: ${error.message}`);
  }
}
await client.close();
