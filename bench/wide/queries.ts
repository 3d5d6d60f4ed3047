import { getIntrospectionQuery } from 'graphql';
import { SELECTOR } from '../core/select.js';
import { itemsOf, labelsOf } from '../data/labels.js';
import type { Scenario } from '../harness/scenario.js';
import { graphql } from '../harness/server.js';
import { LARGEST, timeEach } from './busy-registry.js';

const KEY = '{ name type unit description }';

export const queries: Scenario = (stage) =>
  timeEach(stage, {
    'GraphQL: introspection': graphql(getIntrospectionQuery()),
    'GraphQL: a namespace of 5,000 keys': graphql(
      `{ namespace(name: "big-3.io") { keys ${KEY} } }`,
    ),
    'GraphQL: its YAML': graphql('{ namespace(name: "big-3.io") { yaml } }'),
    'GraphQL: 1,000 namespaces': graphql('{ namespaces(first: 1000) { nodes { name keyCount } } }'),
    'GraphQL: a key': graphql(`{ key(name: "acme.io/gpu.memory") ${KEY} }`),
    'GraphQL: search': graphql(`{ keys(q: "scratch", first: 50) { totalCount nodes ${KEY} } }`),
    'GraphQL: 100 renames': graphql(
      '{ renames(namespace: "odd.io") { nodes { key uses blockers sources { source uses } } } }',
    ),
    'GraphQL: versions': graphql(
      '{ versions(namespace: "acme.io", first: 50) { nodes { version author document } } }',
    ),
    'GraphQL: usage': graphql('{ usage(key: "odd.io/old-7") { nodes { source objects } } }'),
    'GraphQL: interpret 20 labels': graphql(
      'query ($m: JSON!) { interpret(metadata: $m) { valid values { key value display } } }',
      { m: labelsOf(1) },
    ),
    'GraphQL: select among 10,000': graphql(
      'query ($s: String!, $items: [JSON!]!) { select(selector: $s, items: $items) { matches } }',
      { s: SELECTOR, items: itemsOf(10_000) },
    ),
    'GraphQL: dry run of 5,000 keys': graphql(
      'mutation ($d: JSON) { applyNamespace(document: $d, dryRun: true) { changed } }',
      { d: LARGEST },
    ),
  });
