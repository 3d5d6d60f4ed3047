import type { ReactNode } from 'react';
import { Link } from 'wouter';
import type { Declaration, TypeSpec } from '#core';
import { paths } from '../lib/paths.js';
import { describeType } from '../lib/type-names.js';
import { KeyName } from '../ui/key-name.js';
import { Prose } from '../ui/prose.js';
import { StageBadge } from '../ui/stage-badge.js';

export interface FoundKey {
  readonly name: string;
  readonly namespace: string;
  readonly declaredAs: string;
  readonly declaration: Declaration & TypeSpec;
}

export function KeyRow({ of: key }: { of: FoundKey }): ReactNode {
  const { name, namespace, declaredAs, declaration } = key;
  const { description, renamedTo, note, stage, unit } = declaration;
  const meaning = description ?? (renamedTo ? `Renamed to \`${renamedTo}\`.` : note);
  return (
    <li>
      <Link href={paths.key(namespace, declaredAs)} className="row">
        <span className="row-title">
          <KeyName name={name} />
          {!name.startsWith(`${namespace}/`) && <small className="muted">{namespace}</small>}
          {stage && <StageBadge stage={stage} />}
        </span>
        <span className="row-end">
          {describeType(declaration)}
          {unit && ` · ${unit}`}
        </span>
        {meaning && (
          <span className="row-text">
            <Prose text={meaning} />
          </span>
        )}
      </Link>
    </li>
  );
}
