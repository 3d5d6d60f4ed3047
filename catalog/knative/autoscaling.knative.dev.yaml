namespace: autoscaling.knative.dev
description: How a Knative revision scales.
upstream: Knative Serving v1.23.0
unknownKeys: allow
keys:
  class:
    type: string
    description: Autoscaler that scales the revision.
    examples: [kpa.autoscaling.knative.dev]
    carriers: [annotation]
  metric:
    type: string
    description: What is measured.
    examples: [concurrency, rps, cpu]
    carriers: [annotation]
  target:
    type: decimal
    min: 0.01
    description: Value of the metric to aim for in each Pod.
    examples: ['100']
    carriers: [annotation]
  target-utilization-percentage:
    type: decimal
    unit: percent
    min: 1
    max: 100
    aliases: [targetUtilizationPercentage]
    description: Share of the target at which Pods are added.
    examples: ['70']
    carriers: [annotation]
  target-burst-capacity:
    type: union
    anyOf: [{ type: enum, values: ['-1'] }, { type: decimal, min: 0 }]
    aliases: [targetBurstCapacity]
    description: Burst of requests to absorb; -1 always goes through the activator.
    examples: ['200', '-1']
    carriers: [annotation]
  min-scale:
    type: integer
    min: 0
    max: 2147483647
    aliases: [minScale]
    description: Fewest Pods.
    examples: ['1']
    carriers: [annotation]
  max-scale:
    type: integer
    min: 0
    max: 2147483647
    aliases: [maxScale]
    description: Most Pods; 0 sets no limit.
    examples: ['10']
    carriers: [annotation]
  initial-scale:
    type: integer
    min: 0
    aliases: [initialScale]
    description: Pods that a new revision must reach to be ready.
    carriers: [annotation]
  activation-scale:
    type: integer
    min: 2
    max: 2147483647
    description: Pods started when scaling up from zero.
    carriers: [annotation]
  window:
    type: duration
    min: 6s
    max: 1h
    description: Time over which the metric is averaged.
    examples: [60s]
    carriers: [annotation]
  metric-aggregation-algorithm:
    type: enum
    values: [linear, weighted-exponential, weightedExponential]
    aliases: [metricAggregationAlgorithm]
    description: How it is averaged.
    carriers: [annotation]
  panic-window-percentage:
    type: decimal
    unit: percent
    min: 1
    max: 100
    aliases: [panicWindowPercentage]
    description: Length of the panic window, as a share of the window.
    carriers: [annotation]
  panic-threshold-percentage:
    type: decimal
    unit: percent
    min: 110
    max: 1000
    aliases: [panicThresholdPercentage]
    description: Load, as a share of capacity, at which panic mode starts.
    carriers: [annotation]
  scale-down-delay:
    type: duration
    min: 0s
    max: 1h
    aliases: [scaleDownDelay]
    description: How long load must stay low before Pods are removed.
    examples: [15m]
    carriers: [annotation]
  scale-to-zero-pod-retention-period:
    type: duration
    min: 0s
    max: 1h
    aliases: [scaleToZeroPodRetentionPeriod]
    description: How long the last Pod is kept.
    carriers: [annotation]
