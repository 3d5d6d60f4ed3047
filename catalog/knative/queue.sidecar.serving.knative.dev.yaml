namespace: queue.sidecar.serving.knative.dev
description: Resources of the queue-proxy sidecar.
upstream: Knative Serving v1.23.0
unknownKeys: allow
keys:
  cpu-resource-request:
    type: quantity
    unit: cores
    description: Processor time that it requests.
    examples: [25m]
    carriers: [annotation]
  cpu-resource-limit:
    type: quantity
    unit: cores
    description: Processor time that it may use.
    carriers: [annotation]
  memory-resource-request:
    type: quantity
    unit: bytes
    description: Memory that it requests.
    examples: [50Mi]
    carriers: [annotation]
  memory-resource-limit:
    type: quantity
    unit: bytes
    description: Memory that it may use.
    carriers: [annotation]
  ephemeral-storage-resource-request:
    type: quantity
    unit: bytes
    description: Ephemeral storage that it requests.
    carriers: [annotation]
  ephemeral-storage-resource-limit:
    type: quantity
    unit: bytes
    description: Ephemeral storage that it may use.
    carriers: [annotation]
  resource-percentage:
    type: decimal
    unit: percent
    min: 0.1
    max: 100
    aliases: [resourcePercentage]
    description: Its resources, as a share of the application's.
    carriers: [annotation]
