namespace: cluster-autoscaler.kubernetes.io
description: What the Cluster Autoscaler may evict and remove.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  safe-to-evict:
    type: union
    anyOf:
      [
        { type: enum, values: [on-completion] },
        { type: boolean, trueValues: ['true'], falseValues: ['false'] },
      ]
    description: Whether the Pod may be evicted to remove its Node, or must finish first.
    examples: ['false', on-completion]
    carriers: [annotation]
  safe-to-evict-local-volumes:
    type: list
    items: string
    trim: false
    description: Local volumes whose loss should not stop an eviction.
    examples: ['cache,tmp']
    carriers: [annotation]
  enable-ds-eviction:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Whether a DaemonSet's Pod is evicted before its Node is removed.
    carriers: [annotation]
  daemonset-pod:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Treats the Pod as if a DaemonSet owned it.
    carriers: [annotation]
  scale-down-disabled:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: The Node is never removed.
    examples: ['true']
    carriers: [annotation]
  pod-scale-up-delay:
    type: duration
    description: How long the Pod must be pending before it adds a Node.
    examples: [600s]
    carriers: [annotation]
  last-updated:
    type: string
    description: When the status ConfigMap was written.
    carriers: [annotation]
