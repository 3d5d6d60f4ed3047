import type { FieldMiddleware } from '@nestjs/graphql';
import { type GraphQLResolveInfo, Kind, type SelectionNode } from 'graphql';
import { LIMITS } from '#core';
import { DomainError } from '../platform/errors/domain-error.js';

const spent = new WeakMap<object, number>();

/**
 * For a field whose size only the data tells. A query's cost is worked out before it runs, and
 * takes such a field to be small; this counts the entries that it really adds to the answer.
 */
export function metered<Source>(
  sizeOf: (source: Source) => number,
): FieldMiddleware<Source, object> {
  return ({ source, context, info }, next) => {
    const width = info ? leavesOf(info.fieldNodes, info) : 1;
    const entries = (spent.get(context) ?? 0) + sizeOf(source) * width;
    spent.set(context, entries);
    if (entries <= LIMITS.answerEntries) return next();
    const limit = `the limit of ${LIMITS.answerEntries} entries`;
    throw new DomainError('too-large', `The answer would be over ${limit}. Ask for less at once.`);
  };
}

function leavesOf(nodes: readonly SelectionNode[], info: GraphQLResolveInfo): number {
  let leaves = 0;
  for (const node of nodes) {
    const target = node.kind === Kind.FRAGMENT_SPREAD ? info.fragments[node.name.value] : node;
    leaves += target?.selectionSet ? leavesOf(target.selectionSet.selections, info) : 1;
  }
  return leaves;
}
