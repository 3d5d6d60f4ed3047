namespace: autoscaling.keda.sh
description: Annotations that pause or force KEDA's scaling of one workload.
upstream: KEDA v2.20.2
# KEDA copies annotations to the autoscalers and Jobs that it makes, so `kinds` has those too.
keys:
  # KEDA reads each switch as a Go boolean, and takes any other text, even "no", as true.
  paused:
    type: union
    anyOf: [boolean, flag]
    carriers: [annotation]
    kinds: [ScaledObject, ScaledJob, HorizontalPodAutoscaler, Job]
    description: Stops scaling and leaves the workload as it is.
  paused-scale-in:
    type: union
    anyOf: [boolean, flag]
    carriers: [annotation]
    kinds: [ScaledObject, HorizontalPodAutoscaler]
    description: Stops replicas from being removed; they can still be added.
  paused-scale-out:
    type: union
    anyOf: [boolean, flag]
    carriers: [annotation]
    kinds: [ScaledObject, HorizontalPodAutoscaler]
    description: Stops replicas from being added; they can still be removed.
  force-activation:
    type: union
    anyOf: [boolean, flag]
    carriers: [annotation]
    kinds: [ScaledObject, HorizontalPodAutoscaler]
    description: Treats the triggers as active, so that the workload does not rest at zero.
  paused-replicas:
    type: integer
    min: 0
    max: 2147483647
    carriers: [annotation]
    kinds: [ScaledObject, HorizontalPodAutoscaler]
    description: Sets this many replicas and stops scaling, even if paused is false.
