import { join } from 'node:path';
import { ACME, times } from '../data/labels.js';
import { listOf, objectOf, yamlOf } from '../data/manifests.js';
import { labeltype } from '../harness/command.js';
import { figureRow, type Row } from '../harness/rows.js';
import type { Scenario } from '../harness/scenario.js';
import { TLS_ENV } from '../../test/support/tls.js';
import { busyRegistry, LARGEST } from './busy-registry.js';

const OBJECTS = 2000;

export const commands: Scenario = async (stage) => {
  const { url, token } = await stage.shared(busyRegistry);
  const online = {
    LABELTYPE_URL: url,
    LABELTYPE_TOKEN: token,
    NODE_EXTRA_CA_CERTS: TLS_ENV.LABELTYPE_TLS_CERT,
  };
  const objects = times(OBJECTS, objectOf);
  const yaml = yamlOf(objects);
  const files: Record<string, string> = {
    'acme.json': JSON.stringify(ACME),
    '5000-keys.json': JSON.stringify(LARGEST),
    '2000.json': listOf(objects),
    '2000.yaml': yaml,
    '2000-invalid.yaml': yaml.replaceAll(/(acme\.io\/(?:cpu|memory|ttl): \w+)/g, '$1B'),
    '2000-unquoted.yaml': yaml.replaceAll(/: '(\d+)'$/gm, ': $1'),
    '2000-renamed.yaml': yaml.replaceAll(' kubernetes.io/os', ' beta.kubernetes.io/os'),
  };
  for (const [name, content] of Object.entries(files)) stage.write(name, content);

  const time = (line: string, options?: Parameters<typeof labeltype>[1]): Row => {
    const args = line.split(' ').map((word) => (word in files ? join(stage.folder, word) : word));
    return figureRow(`\`${line}\``, labeltype(args, options));
  };
  const offline = (line: string, exits = 0): Row => time(`${line} --schemas acme.json`, { exits });
  return [
    ...['--help', 'catalog list', 'infer 2000.json'].map((line) => time(line)),
    ...[
      'interpret acme.io/gpu.memory=40960',
      'generate typescript',
      'generate helm',
      'lint 2000.yaml',
      'render 2000-unquoted.yaml',
      'migrate 2000-renamed.yaml',
      'report 2000.json --group-by topology.kubernetes.io/zone --sum nvidia.com/gpu.memory',
    ].map((line) => offline(line)),
    offline('lint 2000-invalid.yaml', 1),
    offline('lint 2000-unquoted.yaml --format sarif', 1),
    offline('lint 2000-unquoted.yaml --fix'),
    ...[
      'get big-0.io',
      'history acme.io',
      'diff big-1.io',
      'apply 5000-keys.json --dry-run',
      'interpret acme.io/gpu.memory=40960',
      'scan 2000.json --source bench',
    ].map((line) => time(line, { env: online })),
  ];
};
