import { parseSchemaText, readDocument, Snapshot } from '#core';
import { Manifest } from '#manifests';

/** A team's keys, with a rename at each stage. */
export const ACME = `
namespace: acme.io
keys:
  replicas: integer
  memory: { type: integer, unit: MiB }
  scratch: { type: quantity, unit: bytes }
  load: decimal
  ttl: { type: union, anyOf: [{ type: enum, values: [never] }, duration] }
  demands: { type: list, items: string, carriers: [annotation] }
  methods: { type: map, items: string, carriers: [annotation] }
  config: { type: json, carriers: [annotation] }
  pin: { type: integer, sensitive: true, carriers: [annotation] }
  note: string
  team: string
  size: { type: enum, values: [small, large] }
  pool: string
  both: { renamedTo: pool, stage: dual }
  owner: { renamedTo: team, stage: deprecated }
  squad: { renamedTo: team, stage: retired }
  remark: { renamedTo: note, stage: deprecated }
  gib: { type: integer, unit: GiB, renamedTo: memory, stage: deprecated }
  gone: { type: string, stage: deprecated, note: Nothing reads it. }
`;

export const snapshotOf = (...texts: string[]) =>
  Snapshot.of(
    texts.flatMap((text) => parseSchemaText(text, 'yaml')).map((data) => readDocument(data)),
  );

export const objectsOf = (text: string) =>
  [...new Manifest(text).objects()].map(({ object }) => object);

/** The start of a manifest, up to and including its name on line 4. */
export const head = (kind = 'Pod', apiVersion = 'v1', name = 'web') =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata:\n  name: ${name}\n`;

/** A Pod whose node affinity has these terms, the first of them on line 11. */
export const podWithTerms = (...terms: string[]) => `${head()}spec:
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
          - matchExpressions:
${terms.map((term) => `              - ${term.replaceAll('\n', `\n${' '.repeat(16)}`)}\n`).join('')}`;

/** A ScaledObject with one trigger, whose first parameter is on line 9. */
export const scaledObject = (
  type: string,
  ...parameters: string[]
) => `${head('ScaledObject', 'keda.sh/v1alpha1')}spec:
  triggers:
    - type: ${type}
      metadata:
${parameters.map((parameter) => `        ${parameter}\n`).join('')}`;

/** Each way that people save the same text. */
export const SAVED_AS: Record<string, (text: string) => Buffer> = {
  'UTF-8': (text) => Buffer.from(text),
  CRLF: (text) => Buffer.from(text.replaceAll('\n', '\r\n')),
  'a byte-order mark': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16 from PowerShell': (text) =>
    Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};
