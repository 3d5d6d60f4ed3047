namespace: traffic.sidecar.istio.io
description: Which of a Pod's traffic goes through its sidecar.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  includeInboundPorts:
    type: union
    anyOf:
      [{ type: enum, values: ['*'] }, { type: list, items: { type: integer, min: 0, max: 65535 } }]
    description: Inbound ports that are captured; empty captures none.
    examples: ['*', '8080,9090']
    carriers: [annotation]
  excludeInboundPorts:
    type: list
    items: { type: integer, min: 0, max: 65535 }
    description: Inbound ports that are not captured.
    examples: ['15020']
    carriers: [annotation]
  includeOutboundPorts:
    type: list
    items: { type: integer, min: 0, max: 65535 }
    description: Outbound ports that are captured, whatever the address.
    carriers: [annotation]
  excludeOutboundPorts:
    type: list
    items: { type: integer, min: 0, max: 65535 }
    description: Outbound ports that are not captured.
    examples: ['5432,6379']
    carriers: [annotation]
  includeOutboundIPRanges:
    type: union
    anyOf:
      [
        { type: enum, values: ['*'] },
        { type: list, items: { type: string, format: cidr }, trim: false },
      ]
    description: Destinations that are captured; empty captures none.
    examples: ['*', 10.0.0.0/8]
    carriers: [annotation]
  excludeOutboundIPRanges:
    type: list
    items: { type: string, format: cidr }
    trim: false
    description: Destinations that are not captured.
    examples: ['192.0.2.0/24,198.51.100.7/32']
    carriers: [annotation]
  excludeInterfaces:
    type: list
    items: string
    description: Network interfaces that are not captured.
    carriers: [annotation]
  kubevirtInterfaces:
    renamedTo: istio.io/reroute-virtual-interfaces
    stage: deprecated
    description: Former name of the list of virtual interfaces.
    carriers: [annotation]
