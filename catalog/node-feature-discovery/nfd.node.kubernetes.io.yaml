namespace: nfd.node.kubernetes.io
description: What Node Feature Discovery has put on a Node, so that it can take it off again.
upstream: Node Feature Discovery v0.19.0
unknownKeys: allow
keys:
  feature-labels:
    description: Labels that it manages.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Node]
  feature-annotations:
    description: Annotations that it manages.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Node]
  extended-resources:
    description: Extended resources that it manages.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Node]
  taints:
    description: Taints that it manages.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Node]
  master.version:
    description: Version of nfd-master.
    type: string
    carriers: [annotation]
    kinds: [Node]
  worker.version:
    description: Version of nfd-worker.
    type: string
    carriers: [annotation]
