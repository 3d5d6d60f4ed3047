namespace: cluster-autoscaler.kubernetes.io
description: What the Cluster Autoscaler may evict and remove.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  safe-to-evict:
    description: Whether the Pod may be evicted to remove its Node, or must finish first.
    type: union
    anyOf:
      [
        { type: enum, values: [on-completion] },
        { type: boolean, trueValues: ['true'], falseValues: ['false'] },
      ]
    examples: ['false', on-completion]
    carriers: [annotation]
  safe-to-evict-local-volumes:
    description: Local volumes whose loss should not stop an eviction.
    type: list
    items: string
    trim: false
    examples: ['cache,tmp']
    carriers: [annotation]
  enable-ds-eviction:
    description: Whether a DaemonSet's Pod is evicted before its Node is removed.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  daemonset-pod:
    description: Treats the Pod as if a DaemonSet owned it.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  scale-down-disabled:
    description: The Node is never removed.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    examples: ['true']
    carriers: [annotation]
  pod-scale-up-delay:
    description: How long the Pod must be pending before it adds a Node.
    type: duration
    examples: [600s]
    carriers: [annotation]
  last-updated:
    description: When the status ConfigMap was written.
    type: string
    carriers: [annotation]
