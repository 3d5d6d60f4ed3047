namespace: karpenter.sh
description: Nodes that Karpenter provisions, and when it may disrupt them.
upstream: Karpenter v1.14.1
unknownKeys: allow
keys:
  capacity-type:
    description: How the Node's capacity is bought.
    type: enum
    values: [on-demand, spot, reserved]
    examples: [spot]
    carriers: [label]
  nodepool:
    description: NodePool that the Node came from.
    type: string
    examples: [default]
    carriers: [label]
  registered:
    description: The Node has joined the cluster.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  initialized:
    description: The Node is ready, with its start-up taints gone.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  do-not-sync-taints:
    description: Karpenter leaves the Node's taints as they are when it registers.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  provisioner-name:
    description: Named the Provisioner, which NodePools replaced.
    renamedTo: nodepool
    stage: retired
    carriers: [label]
  do-not-disrupt:
    description: Blocks voluntary disruption; on a Pod, a duration blocks it for that long after the start.
    type: union
    anyOf:
      [
        { type: boolean, trueValues: ['true'], falseValues: ['false', 'False'] },
        { type: duration, min: 1ns },
      ]
    examples: ['true', 30m]
    carriers: [annotation]
  do-not-evict:
    description: Protected a Pod until Karpenter 1.0.
    renamedTo: do-not-disrupt
    stage: retired
    carriers: [annotation]
  do-not-consolidate:
    description: Protected a Node until Karpenter 1.0.
    renamedTo: do-not-disrupt
    stage: retired
    carriers: [annotation]
  nodepool-hash:
    description: Hash of the NodePool's template, by which drift is noticed.
    type: string
    carriers: [annotation]
  nodepool-hash-version:
    description: Version of the way that hash is computed.
    type: string
    carriers: [annotation]
  nodeclaim-termination-timestamp:
    description: When the Node is ended even if Pods remain.
    type: timestamp
    carriers: [annotation]
  nodeclaim-min-values-relaxed:
    description: A minValues requirement was relaxed to launch the Node.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  requested-dra-drivers:
    description: Device drivers that the Node's Pods need.
    type: string
    carriers: [annotation]
