namespace: ambient.istio.io
description: Pods in the ambient mesh.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  redirection:
    type: string
    description: Whether the node agent has captured the Pod's traffic.
    examples: [enabled]
    carriers: [annotation]
  bypass-inbound-capture:
    type: boolean
    description: Captures only outbound traffic.
    carriers: [annotation]
  dns-capture:
    type: boolean
    description: Sends the Pod's DNS queries through the mesh.
    carriers: [annotation]
  waypoint-inbound-binding:
    type: string
    description: Protocol and port on which a waypoint takes traffic.
    carriers: [annotation]
---
namespace: networking.istio.io
description: Visibility and routing of services.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  exportTo:
    type: list
    items: string
    description: Namespaces that see the Service; * is all, a dot its own and ~ none.
    examples: ['.,istio-system']
    carriers: [annotation]
  service-type:
    type: string
    description: Type of the Service made for a Gateway.
    examples: [ClusterIP]
    carriers: [annotation]
  traffic-distribution:
    type: string
    description: How near endpoints are preferred.
    examples: [PreferClose]
    carriers: [annotation]
  gatewayPort:
    type: integer
    min: 1
    max: 65535
    description: Port of a gateway between networks.
    carriers: [label]
  enable-autoallocate-ip:
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    description: Gives a ServiceEntry with no address a virtual one.
    carriers: [label]
---
namespace: traffic.istio.io
description: Gateways between networks.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  nodeSelector:
    type: string
    description: Labels of the Nodes whose addresses a NodePort gateway uses.
    carriers: [annotation]
---
namespace: gateway.istio.io
description: What Istio deploys for a Gateway.
upstream: Istio 1.31.0-rc.0
unknownKeys: allow
keys:
  name-override:
    type: string
    description: Name of the Deployment and Service.
    carriers: [annotation]
  service-account:
    type: string
    description: Name of the ServiceAccount.
    carriers: [annotation]
  controller-version:
    type: string
    description: Version of the controller that manages the Gateway.
    carriers: [annotation]
  managed:
    type: string
    description: Controller that created the object.
    carriers: [label]
