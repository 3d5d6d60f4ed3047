namespace: status.sidecar.istio.io
description: The sidecar's status endpoint.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  port:
    type: integer
    min: 0
    max: 65535
    description: Port of the endpoint; 0 turns it off.
    carriers: [annotation]
---
namespace: readiness.status.sidecar.istio.io
description: The sidecar's readiness probe.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  initialDelaySeconds:
    type: integer
    unit: s
    min: 0
    max: 4294967295
    description: Wait before the first probe.
    carriers: [annotation]
  periodSeconds:
    type: integer
    unit: s
    min: 0
    max: 4294967295
    description: Time between probes.
    carriers: [annotation]
  failureThreshold:
    type: integer
    min: 0
    max: 4294967295
    description: Failed probes after which the sidecar is unready.
    carriers: [annotation]
  applicationPorts:
    type: list
    items: string
    description: Ports of the application that Envoy must be listening for.
    carriers: [annotation]
