namespace: sidecar.istio.io
description: The Envoy sidecar of a Pod.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  inject:
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    description: Whether the Pod gets a sidecar; Istio prefers the label to the annotation.
    examples: ['false']
    carriers: [label, annotation]
  nativeSidecar:
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    description: Runs the proxy as a Kubernetes sidecar container.
    carriers: [annotation]
  proxyCPU:
    type: quantity
    unit: cores
    description: Processor time that the proxy requests.
    examples: [100m]
    carriers: [annotation]
  proxyCPULimit:
    type: quantity
    unit: cores
    description: Processor time that the proxy may use.
    examples: ['2']
    carriers: [annotation]
  proxyMemory:
    type: quantity
    unit: bytes
    description: Memory that the proxy requests.
    examples: [128Mi]
    carriers: [annotation]
  proxyMemoryLimit:
    type: quantity
    unit: bytes
    description: Memory that the proxy may use.
    examples: [1Gi]
    carriers: [annotation]
  proxyImage:
    type: string
    description: Image of the proxy.
    carriers: [annotation]
  proxyImageType:
    type: string
    description: Variant of that image.
    examples: [distroless]
    carriers: [annotation]
  interceptionMode:
    type: enum
    values: [REDIRECT, TPROXY, NONE]
    description: How inbound connections reach the proxy.
    carriers: [annotation]
  rewriteAppHTTPProbers:
    type: boolean
    description: Sends the kubelet's probes through the sidecar.
    carriers: [annotation]
  bootstrapOverride:
    type: string
    description: ConfigMap with additions to Envoy's bootstrap.
    carriers: [annotation]
  userVolume:
    type: json
    description: Volumes to add for the proxy.
    carriers: [annotation]
  userVolumeMount:
    type: json
    description: Mounts of those volumes in the proxy.
    carriers: [annotation]
  logLevel:
    type: string
    description: Log level of Envoy.
    examples: [debug]
    carriers: [annotation]
  componentLogLevel:
    type: string
    description: Log levels of Envoy's components.
    examples: [misc:error]
    carriers: [annotation]
  agentLogLevel:
    type: string
    description: Log level of the Istio agent.
    carriers: [annotation]
  statsFlushInterval:
    type: duration
    description: How often Envoy pushes its statistics.
    carriers: [annotation]
  statsEvictionInterval:
    type: duration
    description: How long an idle time series is kept.
    carriers: [annotation]
  statsHistogramBuckets:
    type: json
    description: Histogram buckets, by prefix of the metric's name.
    carriers: [annotation]
  statsHistogramBins:
    type: string
    description: Bins kept for each histogram.
    carriers: [annotation]
  status:
    type: string
    description: What the injector added to the Pod.
    carriers: [annotation]
  statsInclusionPrefixes:
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    description: Prefixes of the statistics to keep.
    carriers: [annotation]
  statsInclusionSuffixes:
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    description: Suffixes of the statistics to keep.
    carriers: [annotation]
  statsInclusionRegexps:
    type: list
    items: string
    stage: deprecated
    note: Set proxyStatsMatcher in proxy.istio.io/config.
    description: Regular expressions for the statistics to keep.
    carriers: [annotation]
  statsCompression:
    type: string
    stage: deprecated
    note: Istio has deprecated this annotation.
    description: Compression of the statistics endpoint.
    carriers: [annotation]
  extraStatTags:
    type: list
    items: string
    stage: deprecated
    note: Add tags with the Telemetry API.
    description: More tags to take from the names of statistics.
    carriers: [annotation]
  discoveryAddress:
    type: string
    stage: deprecated
    note: Set discoveryAddress in proxy.istio.io/config.
    description: Address of the control plane.
    carriers: [annotation]
