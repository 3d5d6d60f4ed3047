import * as core from '#core';
import { readSnapshot, type SnapshotData } from './read-snapshot.js';

type RequestOf<Operation extends (...args: never[]) => unknown> = Parameters<Operation>[1];

export type InterpretRequest = RequestOf<typeof core.interpret>;
export type InterpretAnswer = ReturnType<typeof core.interpret>;
export type BatchRequest = RequestOf<typeof core.interpretBatch>;
export type BatchAnswer = ReturnType<typeof core.interpretBatch>;
export type EncodeRequest = RequestOf<typeof core.encode>;
export type EncodeAnswer = ReturnType<typeof core.encode>;
export type SelectRequest = RequestOf<typeof core.select>;
export type SelectAnswer = ReturnType<typeof core.select>;
export type MigrateRequest = RequestOf<typeof core.migrate>;
export type MigrateAnswer = ReturnType<typeof core.migrate>;

/** Objects that are read once, for many selectors. */
export interface Objects {
  select(selector: string): SelectAnswer;
}

/**
 * Evaluates locally, with the registry's own code: it takes the REST request bodies and gives the
 * REST answers. Where REST would answer 400 or 413, it throws `RequestError`.
 */
export class Evaluator {
  readonly #current: () => core.Snapshot;

  constructor(current: () => core.Snapshot) {
    this.#current = current;
  }

  /** Immutable. A following client replaces it whole. */
  get snapshot(): core.Snapshot {
    return this.#current();
  }

  get revision(): number {
    return this.snapshot.revision;
  }

  interpret(request: InterpretRequest): InterpretAnswer {
    return core.interpret(this.snapshot, request);
  }

  interpretBatch(request: BatchRequest): BatchAnswer {
    return core.interpretBatch(this.snapshot, request);
  }

  encode(request: EncodeRequest): EncodeAnswer {
    return core.encode(this.snapshot, request);
  }

  select(request: SelectRequest): SelectAnswer {
    return core.select(this.snapshot, request);
  }

  migrate(request: MigrateRequest): MigrateAnswer {
    return core.migrate(this.snapshot, request);
  }

  /** The objects are read again only when the snapshot has changed, so answers are never stale. */
  objects(request: BatchRequest): Objects {
    let readWith = this.snapshot;
    let objects = new core.ObjectSet(readWith, request);
    return {
      select: (selector) => {
        if (readWith !== this.snapshot) {
          objects = new core.ObjectSet(this.snapshot, request);
          readWith = this.snapshot;
        }
        return objects.select(selector);
      },
    };
  }
}

/** A client on the answer of `GET /v1/snapshot`. It uses no network. */
export function fromSnapshot(data: SnapshotData): Evaluator {
  const snapshot = readSnapshot(data);
  return new Evaluator(() => snapshot);
}
