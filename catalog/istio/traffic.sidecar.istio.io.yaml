namespace: traffic.sidecar.istio.io
description: Which of a Pod's traffic goes through its sidecar.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  includeInboundPorts:
    description: Inbound ports that are captured; empty captures none.
    type: union
    anyOf:
      [{ type: enum, values: ['*'] }, { type: list, items: { type: integer, min: 0, max: 65535 } }]
    examples: ['*', '8080,9090']
    carriers: [annotation]
  excludeInboundPorts:
    description: Inbound ports that are not captured.
    type: list
    items: { type: integer, min: 0, max: 65535 }
    examples: ['15020']
    carriers: [annotation]
  includeOutboundPorts:
    description: Outbound ports that are captured, whatever the address.
    type: list
    items: { type: integer, min: 0, max: 65535 }
    carriers: [annotation]
  excludeOutboundPorts:
    description: Outbound ports that are not captured.
    type: list
    items: { type: integer, min: 0, max: 65535 }
    examples: ['5432,6379']
    carriers: [annotation]
  includeOutboundIPRanges:
    description: Destinations that are captured; empty captures none.
    type: union
    anyOf:
      [
        { type: enum, values: ['*'] },
        { type: list, items: { type: string, format: cidr }, trim: false },
      ]
    examples: ['*', 10.0.0.0/8]
    carriers: [annotation]
  excludeOutboundIPRanges:
    description: Destinations that are not captured.
    type: list
    items: { type: string, format: cidr }
    trim: false
    examples: ['192.0.2.0/24,198.51.100.7/32']
    carriers: [annotation]
  excludeInterfaces:
    description: Network interfaces that are not captured.
    type: list
    items: string
    carriers: [annotation]
  kubevirtInterfaces:
    description: Former name of the list of virtual interfaces.
    renamedTo: istio.io/reroute-virtual-interfaces
    stage: deprecated
    carriers: [annotation]
