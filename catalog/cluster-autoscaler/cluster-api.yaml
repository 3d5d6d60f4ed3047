namespace: capacity.cluster-autoscaler.kubernetes.io
description: What a Node of an empty Cluster API node group would offer.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  cpu:
    description: Processors of one Node.
    type: quantity
    unit: cores
    examples: ['16']
    carriers: [annotation]
  memory:
    description: Memory of one Node.
    type: quantity
    unit: bytes
    examples: [128G]
    carriers: [annotation]
  ephemeral-disk:
    description: Ephemeral storage of one Node.
    type: quantity
    unit: bytes
    examples: [100Gi]
    carriers: [annotation]
  maxPods:
    description: Pods that one Node can run.
    type: integer
    carriers: [annotation]
  gpu-count:
    description: GPUs of one Node.
    type: integer
    carriers: [annotation]
  gpu-type:
    description: Resource name of those GPUs.
    type: string
    examples: [nvidia.com/gpu]
    carriers: [annotation]
  dra-driver:
    description: Driver that offers those GPUs by dynamic resource allocation.
    type: string
    carriers: [annotation]
  csi-driver:
    description: CSI drivers, with the volumes that each can attach.
    type: map
    items: integer
    examples: [ebs.csi.aws.com=25]
    carriers: [annotation]
  labels:
    description: Labels of one Node.
    type: map
    items: string
    trim: false
    examples: ['pool=batch,tier=spot']
    carriers: [annotation]
  taints:
    description: Taints of one Node, each as key=value:Effect.
    type: list
    items: string
    trim: false
    carriers: [annotation]
---
namespace: cluster.x-k8s.io
description: How the Cluster Autoscaler sizes a Cluster API node group.
upstream: Cluster Autoscaler 1.36.1
unknownKeys: allow
keys:
  cluster-api-autoscaler-node-group-min-size:
    description: Fewest Nodes in the group.
    type: integer
    min: 0
    examples: ['0']
    carriers: [annotation]
  cluster-api-autoscaler-node-group-max-size:
    description: Most Nodes in the group.
    type: integer
    min: 0
    examples: ['10']
    carriers: [annotation]
  autoscaling-options-scaledownutilizationthreshold:
    description: A Node used less than this may be removed.
    type: decimal
    unit: ratio
    examples: ['0.5']
    carriers: [annotation]
  autoscaling-options-scaledowngpuutilizationthreshold:
    description: A Node whose GPUs are used less than this may be removed.
    type: decimal
    unit: ratio
    carriers: [annotation]
  autoscaling-options-scaledownunneededtime:
    description: How long a Node must be unneeded before it is removed.
    type: duration
    carriers: [annotation]
  autoscaling-options-scaledownunreadytime:
    description: How long an unready Node must be unneeded before it is removed.
    type: duration
    carriers: [annotation]
  autoscaling-options-maxnodeprovisiontime:
    description: How long a new Node may take to register.
    type: duration
    carriers: [annotation]
  autoscaling-options-maxnodestartuptime:
    description: How long a registered Node may take to be ready.
    type: duration
    carriers: [annotation]
