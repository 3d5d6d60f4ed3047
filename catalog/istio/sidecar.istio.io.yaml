namespace: sidecar.istio.io
description: The Envoy sidecar of a Pod.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  inject:
    description: Whether the Pod gets a sidecar; Istio prefers the label to the annotation.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    examples: ['false']
    carriers: [label, annotation]
  nativeSidecar:
    description: Runs the proxy as a Kubernetes sidecar container.
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    carriers: [annotation]
  proxyCPU:
    description: Processor time that the proxy requests.
    type: quantity
    unit: cores
    examples: [100m]
    carriers: [annotation]
  proxyCPULimit:
    description: Processor time that the proxy may use.
    type: quantity
    unit: cores
    examples: ['2']
    carriers: [annotation]
  proxyMemory:
    description: Memory that the proxy requests.
    type: quantity
    unit: bytes
    examples: [128Mi]
    carriers: [annotation]
  proxyMemoryLimit:
    description: Memory that the proxy may use.
    type: quantity
    unit: bytes
    examples: [1Gi]
    carriers: [annotation]
  proxyImage:
    description: Image of the proxy.
    type: string
    carriers: [annotation]
  proxyImageType:
    description: Variant of that image.
    type: string
    examples: [distroless]
    carriers: [annotation]
  interceptionMode:
    description: How inbound connections reach the proxy.
    type: enum
    values: [REDIRECT, TPROXY, NONE]
    carriers: [annotation]
  rewriteAppHTTPProbers:
    description: Sends the kubelet's probes through the sidecar.
    type: boolean
    carriers: [annotation]
  bootstrapOverride:
    description: ConfigMap with additions to Envoy's bootstrap.
    type: string
    carriers: [annotation]
  userVolume:
    description: Volumes to add for the proxy.
    type: json
    carriers: [annotation]
  userVolumeMount:
    description: Mounts of those volumes in the proxy.
    type: json
    carriers: [annotation]
  logLevel:
    description: Log level of Envoy.
    type: string
    examples: [debug]
    carriers: [annotation]
  componentLogLevel:
    description: Log levels of Envoy's components.
    type: string
    examples: [misc:error]
    carriers: [annotation]
  agentLogLevel:
    description: Log level of the Istio agent.
    type: string
    carriers: [annotation]
  statsFlushInterval:
    description: How often Envoy pushes its statistics.
    type: duration
    carriers: [annotation]
  statsEvictionInterval:
    description: How long an idle time series is kept.
    type: duration
    carriers: [annotation]
  statsHistogramBuckets:
    description: Histogram buckets, by prefix of the metric's name.
    type: json
    carriers: [annotation]
  statsHistogramBins:
    description: Bins kept for each histogram.
    type: string
    carriers: [annotation]
  status:
    description: What the injector added to the Pod.
    type: string
    carriers: [annotation]
  statsInclusionPrefixes:
    description: Prefixes of the statistics to keep.
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    carriers: [annotation]
  statsInclusionSuffixes:
    description: Suffixes of the statistics to keep.
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    carriers: [annotation]
  statsInclusionRegexps:
    description: Regular expressions for the statistics to keep.
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    carriers: [annotation]
  statsCompression:
    description: Compression of the statistics endpoint.
    type: string
    stage: deprecated
    note: Istio has deprecated this annotation.
    carriers: [annotation]
  extraStatTags:
    description: More tags to take from the names of statistics.
    type: list
    items: string
    stage: deprecated
    note: Add tags with the Telemetry API.
    carriers: [annotation]
  discoveryAddress:
    description: Address of the control plane.
    type: string
    stage: deprecated
    note: Set discoveryAddress in proxy.istio.io/config.
    carriers: [annotation]
