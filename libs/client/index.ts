export { RequestError, Snapshot } from '#core';
export type {
  Carrier,
  Change,
  Declaration,
  Finding,
  Interpretation,
  Item,
  Metadata,
  MigrationStep,
  NamespaceDocument,
  ReadOptions,
  ResolvedKey,
  TypedValue,
  UsageReport,
  Value,
} from '#core';
export * from './api/answers.js';
export { RegistryApi, type WriteOptions } from './api/registry-api.js';
export { RegistryError } from './api/registry-error.js';
export type { CallOptions, RegistryOptions } from './api/transport.js';
export * from './evaluator.js';
export { type Client, connect, type Status } from './live/client.js';
export type { ConnectOptions } from './live/session.js';
export type { SnapshotData } from './read-snapshot.js';
