namespace: labeltype
description: Annotations that labeltype itself reads.
upstream: labeltype 0.1
keys:
  trigger-scope:
    type: string
    description: One more namespace in which the keys of the object's KEDA triggers are looked up.
    examples: [payments]
    carriers: [annotation]
  node-selector:
    type: string
    description: Typed selector that a Node must meet for the Pod to be scheduled there.
    examples: [nvidia.com/gpu.memory>=40Gi]
    carriers: [annotation]
