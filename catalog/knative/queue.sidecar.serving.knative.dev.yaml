namespace: queue.sidecar.serving.knative.dev
description: Resources of the queue-proxy sidecar.
upstream: Knative Serving v1.23.0
unknownKeys: allow
keys:
  cpu-resource-request:
    description: Processor time that it requests.
    type: quantity
    unit: cores
    examples: [25m]
    carriers: [annotation]
  cpu-resource-limit:
    description: Processor time that it may use.
    type: quantity
    unit: cores
    carriers: [annotation]
  memory-resource-request:
    description: Memory that it requests.
    type: quantity
    unit: bytes
    examples: [50Mi]
    carriers: [annotation]
  memory-resource-limit:
    description: Memory that it may use.
    type: quantity
    unit: bytes
    carriers: [annotation]
  ephemeral-storage-resource-request:
    description: Ephemeral storage that it requests.
    type: quantity
    unit: bytes
    carriers: [annotation]
  ephemeral-storage-resource-limit:
    description: Ephemeral storage that it may use.
    type: quantity
    unit: bytes
    carriers: [annotation]
  resource-percentage:
    description: Its resources, as a share of the application's.
    type: decimal
    unit: percent
    min: 0.1
    max: 100
    aliases: [resourcePercentage]
    carriers: [annotation]
