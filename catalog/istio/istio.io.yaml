namespace: istio.io
description: Revisions, ambient mode and waypoints.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  rev:
    type: string
    description: Control plane revision that the object asks for, or that its proxy uses.
    examples: [canary]
    carriers: [label, annotation]
  tag:
    type: string
    description: Revision tag that the object implements.
    carriers: [label]
  dataplane-mode:
    type: string
    description: ambient puts Pods in the ambient mesh; none keeps them out.
    examples: [ambient, none]
    carriers: [label]
  use-waypoint:
    type: string
    description: Waypoint that the object's traffic goes through, or none.
    carriers: [label]
  use-waypoint-namespace:
    type: string
    description: Namespace of that waypoint.
    carriers: [label]
  use-waypoint-canary:
    type: string
    description: Second waypoint that gets a share of the traffic.
    carriers: [label]
  use-waypoint-canary-namespace:
    type: string
    description: Namespace of the second waypoint.
    carriers: [label]
  ingress-use-waypoint:
    type: boolean
    description: Traffic from ingress gateways also goes through the waypoint.
    carriers: [label]
  waypoint-for:
    type: enum
    values: [service, workload, all, none]
    description: Traffic that a waypoint handles.
    carriers: [label]
  use-waypoint-canary-weight:
    type: integer
    unit: percent
    min: 0
    max: 100
    description: Share of the traffic for the second waypoint.
    carriers: [annotation]
  dry-run:
    type: boolean
    description: An authorization policy is logged but not enforced.
    carriers: [annotation]
  reroute-virtual-interfaces:
    type: list
    items: string
    description: Virtual interfaces whose inbound traffic counts as outbound.
    carriers: [annotation]
  autoRegistrationGroup:
    type: string
    description: WorkloadGroup that a WorkloadEntry was registered from.
    carriers: [annotation]
  workloadController:
    type: string
    description: istiod instance that the workload last connected to.
    carriers: [annotation]
  connectedAt:
    type: timestamp
    description: When the workload connected.
    carriers: [annotation]
  disconnectedAt:
    type: timestamp
    description: When the workload disconnected.
    carriers: [annotation]
