import type { Stage } from '#core';
import type { FoundKey } from '../find/key-row.js';

export interface DeclaredKey extends FoundKey {
  readonly baseUnit: string | null;
  readonly factor: string | null;
  readonly prometheusName: string;
  readonly oldNames: readonly { readonly name: string; readonly stage: Stage }[];
}

export interface KeyAnswer {
  readonly namespace: {
    readonly owner: string | null;
    readonly upstream: string | null;
    readonly key: DeclaredKey | null;
  } | null;
}

export const KEY = `query ($namespace: String!, $entry: String!) {
  namespace(name: $namespace) {
    owner upstream
    key(name: $entry) {
      name namespace declaredAs declaration baseUnit factor prometheusName oldNames { name stage }
    }
  }
}`;
