namespace: istio.io
description: Revisions, ambient mode and waypoints.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  rev:
    description: Control plane revision that the object asks for, or that its proxy uses.
    type: string
    examples: [canary]
    carriers: [label, annotation]
  tag:
    description: Revision tag that the object implements.
    type: string
    carriers: [label]
  dataplane-mode:
    description: ambient puts Pods in the ambient mesh; none keeps them out.
    type: string
    examples: [ambient, none]
    carriers: [label]
  use-waypoint:
    description: Waypoint that the object's traffic goes through, or none.
    type: string
    carriers: [label]
  use-waypoint-namespace:
    description: Namespace of that waypoint.
    type: string
    carriers: [label]
  use-waypoint-canary:
    description: Second waypoint that gets a share of the traffic.
    type: string
    carriers: [label]
  use-waypoint-canary-namespace:
    description: Namespace of the second waypoint.
    type: string
    carriers: [label]
  ingress-use-waypoint:
    description: Traffic from ingress gateways also goes through the waypoint.
    type: boolean
    carriers: [label]
  waypoint-for:
    description: Traffic that a waypoint handles.
    type: enum
    values: [service, workload, all, none]
    carriers: [label]
  use-waypoint-canary-weight:
    description: Share of the traffic for the second waypoint.
    type: integer
    min: 0
    unit: percent
    max: 100
    carriers: [annotation]
  dry-run:
    description: An authorization policy is logged but not enforced.
    type: boolean
    carriers: [annotation]
  reroute-virtual-interfaces:
    description: Virtual interfaces whose inbound traffic counts as outbound.
    type: list
    items: string
    carriers: [annotation]
  autoRegistrationGroup:
    description: WorkloadGroup that a WorkloadEntry was registered from.
    type: string
    carriers: [annotation]
  workloadController:
    description: istiod instance that the workload last connected to.
    type: string
    carriers: [annotation]
  connectedAt:
    description: When the workload connected.
    type: timestamp
    carriers: [annotation]
  disconnectedAt:
    description: When the workload disconnected.
    type: timestamp
    carriers: [annotation]
