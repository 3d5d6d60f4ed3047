namespace: ambient.istio.io
description: Pods in the ambient mesh.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  redirection:
    description: Whether the node agent has captured the Pod's traffic.
    type: string
    examples: [enabled]
    carriers: [annotation]
  bypass-inbound-capture:
    description: Captures only outbound traffic.
    type: boolean
    carriers: [annotation]
  dns-capture:
    description: Sends the Pod's DNS queries through the mesh.
    type: boolean
    carriers: [annotation]
  waypoint-inbound-binding:
    description: Protocol and port on which a waypoint takes traffic.
    type: string
    carriers: [annotation]
---
namespace: networking.istio.io
description: Visibility and routing of services.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  exportTo:
    description: Namespaces that see the Service; * is all, a dot its own and ~ none.
    type: list
    items: string
    examples: ['.,istio-system']
    carriers: [annotation]
  service-type:
    description: Type of the Service made for a Gateway.
    type: string
    examples: [ClusterIP]
    carriers: [annotation]
  traffic-distribution:
    description: How near endpoints are preferred.
    type: string
    examples: [PreferClose]
    carriers: [annotation]
  gatewayPort:
    description: Port of a gateway between networks.
    type: integer
    min: 1
    max: 65535
    carriers: [label]
  enable-autoallocate-ip:
    description: Gives a ServiceEntry with no address a virtual one.
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    carriers: [label]
---
namespace: traffic.istio.io
description: Gateways between networks.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  nodeSelector:
    description: Labels of the Nodes whose addresses a NodePort gateway uses.
    type: string
    carriers: [annotation]
---
namespace: gateway.istio.io
description: What Istio deploys for a Gateway.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  name-override:
    description: Name of the Deployment and Service.
    type: string
    carriers: [annotation]
  service-account:
    description: Name of the ServiceAccount.
    type: string
    carriers: [annotation]
  controller-version:
    description: Version of the controller that manages the Gateway.
    type: string
    carriers: [annotation]
  managed:
    description: Controller that created the object.
    type: string
    carriers: [label]
