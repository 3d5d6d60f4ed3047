namespace: autoscaling.knative.dev
description: How a Knative revision scales.
upstream: Knative Serving v1.23.0
unknownKeys: allow
keys:
  class:
    description: Autoscaler that scales the revision.
    type: string
    examples: [kpa.autoscaling.knative.dev]
    carriers: [annotation]
  metric:
    description: What is measured.
    type: string
    examples: [concurrency, rps, cpu]
    carriers: [annotation]
  target:
    description: Value of the metric to aim for in each Pod.
    type: decimal
    min: 0.01
    examples: ['100']
    carriers: [annotation]
  target-utilization-percentage:
    description: Share of the target at which Pods are added.
    type: decimal
    unit: percent
    min: 1
    max: 100
    aliases: [targetUtilizationPercentage]
    examples: ['70']
    carriers: [annotation]
  target-burst-capacity:
    description: Burst of requests to absorb; -1 always goes through the activator.
    type: union
    anyOf: [{ type: enum, values: ['-1'] }, { type: decimal, min: 0 }]
    aliases: [targetBurstCapacity]
    examples: ['200', '-1']
    carriers: [annotation]
  min-scale:
    description: Fewest Pods.
    type: integer
    min: 0
    max: 2147483647
    aliases: [minScale]
    examples: ['1']
    carriers: [annotation]
  max-scale:
    description: Most Pods; 0 sets no limit.
    type: integer
    min: 0
    max: 2147483647
    aliases: [maxScale]
    examples: ['10']
    carriers: [annotation]
  initial-scale:
    description: Pods that a new revision must reach to be ready.
    type: integer
    min: 0
    aliases: [initialScale]
    carriers: [annotation]
  activation-scale:
    description: Pods started when scaling up from zero.
    type: integer
    min: 2
    max: 2147483647
    carriers: [annotation]
  window:
    description: Time over which the metric is averaged.
    type: duration
    min: 6s
    max: 1h
    examples: [60s]
    carriers: [annotation]
  metric-aggregation-algorithm:
    description: How it is averaged.
    type: enum
    values: [linear, weighted-exponential, weightedExponential]
    aliases: [metricAggregationAlgorithm]
    carriers: [annotation]
  panic-window-percentage:
    description: Length of the panic window, as a share of the window.
    type: decimal
    unit: percent
    min: 1
    max: 100
    aliases: [panicWindowPercentage]
    carriers: [annotation]
  panic-threshold-percentage:
    description: Load, as a share of capacity, at which panic mode starts.
    type: decimal
    unit: percent
    min: 110
    max: 1000
    aliases: [panicThresholdPercentage]
    carriers: [annotation]
  scale-down-delay:
    description: How long load must stay low before Pods are removed.
    type: duration
    min: 0s
    max: 1h
    aliases: [scaleDownDelay]
    examples: [15m]
    carriers: [annotation]
  scale-to-zero-pod-retention-period:
    description: How long the last Pod is kept.
    type: duration
    min: 0s
    max: 1h
    aliases: [scaleToZeroPodRetentionPeriod]
    carriers: [annotation]
