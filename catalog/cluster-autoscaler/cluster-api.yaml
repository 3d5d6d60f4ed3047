namespace: capacity.cluster-autoscaler.kubernetes.io
description: What a Node of an empty Cluster API node group would offer.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  cpu:
    type: quantity
    unit: cores
    description: Processors of one Node.
    examples: ['16']
    carriers: [annotation]
  memory:
    type: quantity
    unit: bytes
    description: Memory of one Node.
    examples: [128G]
    carriers: [annotation]
  ephemeral-disk:
    type: quantity
    unit: bytes
    description: Ephemeral storage of one Node.
    examples: [100Gi]
    carriers: [annotation]
  maxPods:
    type: integer
    description: Pods that one Node can run.
    carriers: [annotation]
  gpu-count:
    type: integer
    description: GPUs of one Node.
    carriers: [annotation]
  gpu-type:
    type: string
    description: Resource name of those GPUs.
    examples: [nvidia.com/gpu]
    carriers: [annotation]
  dra-driver:
    type: string
    description: Driver that offers those GPUs by dynamic resource allocation.
    carriers: [annotation]
  csi-driver:
    type: map
    items: integer
    description: CSI drivers, with the volumes that each can attach.
    examples: [ebs.csi.aws.com=25]
    carriers: [annotation]
  labels:
    type: map
    items: string
    trim: false
    description: Labels of one Node.
    examples: ['pool=batch,tier=spot']
    carriers: [annotation]
  taints:
    type: list
    items: string
    trim: false
    description: Taints of one Node, each as key=value:Effect.
    carriers: [annotation]
---
namespace: cluster.x-k8s.io
description: How the Cluster Autoscaler sizes a Cluster API node group.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  cluster-api-autoscaler-node-group-min-size:
    type: integer
    min: 0
    description: Fewest Nodes in the group.
    examples: ['0']
    carriers: [annotation]
  cluster-api-autoscaler-node-group-max-size:
    type: integer
    min: 0
    description: Most Nodes in the group.
    examples: ['10']
    carriers: [annotation]
  autoscaling-options-scaledownutilizationthreshold:
    type: decimal
    unit: ratio
    description: A Node used less than this may be removed.
    examples: ['0.5']
    carriers: [annotation]
  autoscaling-options-scaledowngpuutilizationthreshold:
    type: decimal
    unit: ratio
    description: A Node whose GPUs are used less than this may be removed.
    carriers: [annotation]
  autoscaling-options-scaledownunneededtime:
    type: duration
    description: How long a Node must be unneeded before it is removed.
    carriers: [annotation]
  autoscaling-options-scaledownunreadytime:
    type: duration
    description: How long an unready Node must be unneeded before it is removed.
    carriers: [annotation]
  autoscaling-options-maxnodeprovisiontime:
    type: duration
    description: How long a new Node may take to register.
    carriers: [annotation]
  autoscaling-options-maxnodestartuptime:
    type: duration
    description: How long a registered Node may take to be ready.
    carriers: [annotation]
