namespace: karpenter.sh
description: Nodes that Karpenter provisions, and when it may disrupt them.
upstream: Karpenter v1.14.1
unknownKeys: allow
keys:
  capacity-type:
    type: enum
    values: [on-demand, spot, reserved]
    description: How the Node's capacity is bought.
    examples: [spot]
    carriers: [label]
  nodepool:
    type: string
    description: NodePool that the Node came from.
    examples: [default]
    carriers: [label]
  registered:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: The Node has joined the cluster.
    carriers: [label]
  initialized:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: The Node is ready, with its start-up taints gone.
    carriers: [label]
  do-not-sync-taints:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Karpenter leaves the Node's taints as they are when it registers.
    carriers: [label]
  provisioner-name:
    renamedTo: nodepool
    stage: retired
    description: Named the Provisioner, which NodePools replaced.
    carriers: [label]
  do-not-disrupt:
    type: union
    anyOf:
      [
        { type: boolean, trueValues: ['true'], falseValues: ['false', 'False'] },
        { type: duration, min: 1ns },
      ]
    description: Blocks voluntary disruption; on a Pod, a duration blocks it for that long after the start.
    examples: ['true', 30m]
    carriers: [annotation]
  do-not-evict:
    renamedTo: do-not-disrupt
    stage: retired
    description: Protected a Pod until Karpenter 1.0.
    carriers: [annotation]
  do-not-consolidate:
    renamedTo: do-not-disrupt
    stage: retired
    description: Protected a Node until Karpenter 1.0.
    carriers: [annotation]
  nodepool-hash:
    type: string
    description: Hash of the NodePool's template, by which drift is noticed.
    carriers: [annotation]
  nodepool-hash-version:
    type: string
    description: Version of the way that hash is computed.
    carriers: [annotation]
  nodeclaim-termination-timestamp:
    type: timestamp
    description: When the Node is ended even if Pods remain.
    carriers: [annotation]
  nodeclaim-min-values-relaxed:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: A minValues requirement was relaxed to launch the Node.
    carriers: [annotation]
  requested-dra-drivers:
    type: string
    description: Device drivers that the Node's Pods need.
    carriers: [annotation]
