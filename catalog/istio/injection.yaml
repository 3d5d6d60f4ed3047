namespace: proxy.istio.io
description: Settings of one proxy.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  config:
    type: string
    description: ProxyConfig fields that override the mesh's, as YAML.
    examples: ['holdApplicationUntilProxyStarts: true']
    carriers: [annotation]
  overrides:
    type: string
    description: The user's own proxy container, as saved by the injector.
    carriers: [annotation]
---
namespace: inject.istio.io
description: How the sidecar is injected.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  templates:
    type: list
    items: string
    description: Injection templates to apply.
    examples: [gateway]
    carriers: [annotation]
---
namespace: prometheus.istio.io
description: Metrics of a Pod with a sidecar.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  merge-metrics:
    type: boolean
    description: Serves the application's metrics together with Envoy's.
    carriers: [annotation]
