namespace: proxy.istio.io
description: Settings of one proxy.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  config:
    description: ProxyConfig fields that override the mesh's, as YAML.
    type: string
    examples: ['holdApplicationUntilProxyStarts: true']
    carriers: [annotation]
  overrides:
    description: The user's own proxy container, as saved by the injector.
    type: string
    carriers: [annotation]
---
namespace: inject.istio.io
description: How the sidecar is injected.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  templates:
    description: Injection templates to apply.
    type: list
    items: string
    examples: [gateway]
    carriers: [annotation]
---
namespace: prometheus.istio.io
description: Metrics of a Pod with a sidecar.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  merge-metrics:
    description: Serves the application's metrics together with Envoy's.
    type: boolean
    carriers: [annotation]
