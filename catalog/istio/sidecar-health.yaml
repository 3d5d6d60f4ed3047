namespace: status.sidecar.istio.io
description: The sidecar's status endpoint.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  port:
    description: Port of the endpoint; 0 turns it off.
    type: integer
    min: 0
    max: 65535
    carriers: [annotation]
---
namespace: readiness.status.sidecar.istio.io
description: The sidecar's readiness probe.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  initialDelaySeconds:
    description: Wait before the first probe.
    type: integer
    min: 0
    unit: s
    max: 4294967295
    carriers: [annotation]
  periodSeconds:
    description: Time between probes.
    type: integer
    min: 0
    unit: s
    max: 4294967295
    carriers: [annotation]
  failureThreshold:
    description: Failed probes after which the sidecar is unready.
    type: integer
    min: 0
    max: 4294967295
    carriers: [annotation]
  applicationPorts:
    description: Ports of the application that Envoy must be listening for.
    type: list
    items: string
    carriers: [annotation]
