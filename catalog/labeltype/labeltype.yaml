namespace: labeltype
description: Annotations that labeltype itself reads.
upstream: labeltype 0.1
keys:
  trigger-scope:
    description: One more namespace in which the keys of the object's KEDA triggers are looked up.
    type: string
    examples: [payments]
    carriers: [annotation]
  node-selector:
    description: Typed selector that a Node must meet for the Pod to be scheduled there.
    type: string
    examples: [nvidia.com/gpu.memory>=40Gi]
    carriers: [annotation]
