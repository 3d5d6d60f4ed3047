import type { Change, Finding, NamespaceDocument } from '#core';

/** All that a client needs to work alone. */
export interface SnapshotAnswer {
  /** Changes when the registry is restored from a backup. */
  readonly identity: string;
  readonly revision: number;
  readonly namespaces: readonly NamespaceDocument[];
}

interface Versioned {
  readonly namespace: string;
  readonly version: number;
  readonly revision: number;
}

export type StoredNamespace = NamespaceDocument & Versioned;

export interface NamespaceSummary extends Versioned {
  readonly description?: string;
  readonly owner?: string;
  readonly keyCount: number;
}

export interface ApplyResult {
  readonly revision: number;
  readonly changed: boolean;
  readonly dryRun: boolean;
  readonly namespaces: readonly {
    readonly namespace: string;
    readonly version: number;
    readonly changed: boolean;
    readonly changes: readonly Change[];
  }[];
  readonly changes: readonly Change[];
  readonly warnings: readonly Finding[];
}

export interface InstallResult extends ApplyResult {
  readonly skipped: readonly { readonly namespace: string; readonly reason: string }[];
}

export interface Version extends Versioned {
  readonly author: string;
  readonly createdAt: string;
  /** The reason given, if the change was forced. */
  readonly forced: string | null;
  readonly deleted: boolean;
  readonly changes: readonly Change[];
}

export interface Diff {
  readonly namespace: string;
  readonly from: number;
  readonly to: number;
  readonly changes: readonly Change[];
}

export const ROLES = ['reader', 'reporter', 'writer', 'admin'] as const;

export interface Grant {
  readonly name: string;
  readonly role: (typeof ROLES)[number];
  /** What a writer may change: names, or patterns such as `*.acme.io`. */
  readonly namespaces?: readonly string[];
}

export interface Token extends Grant {
  readonly id: string;
  readonly createdAt: string;
}
