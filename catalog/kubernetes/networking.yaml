namespace: service.kubernetes.io
description: How traffic reaches a Service.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  headless:
    type: flag
    description: Marks the endpoints of a Service that has no cluster IP.
    carriers: [label]
  service-proxy-name:
    type: string
    description: Proxy that handles the Service in place of kube-proxy.
    carriers: [label]
  topology-mode:
    type: string
    description: Auto keeps traffic within its zone where it can.
    examples: [Auto, Disabled]
    carriers: [annotation]
  topology-aware-hints:
    renamedTo: topology-mode
    stage: deprecated
    description: Former name of the topology mode.
    carriers: [annotation]
---
namespace: endpoints.kubernetes.io
description: What the endpoints controllers record.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  last-change-trigger-time:
    type: timestamp
    description: When the Pod or Service change behind this update happened.
    carriers: [annotation]
  over-capacity:
    type: string
    description: Set when addresses past the first 1,000 were left out.
    examples: [truncated]
    carriers: [annotation]
---
namespace: endpointslice.kubernetes.io
description: Who manages an EndpointSlice.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  managed-by:
    type: string
    description: Controller that manages the slice.
    carriers: [label]
  skip-mirror:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Keeps an Endpoints object from being mirrored into slices.
    carriers: [label]
---
namespace: ingressclass.kubernetes.io
description: Settings of an IngressClass.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  is-default-class:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Ingresses that name no class get this one.
    examples: ['true']
    carriers: [annotation]
    kinds: [IngressClass]
---
namespace: ipaddress.kubernetes.io
description: Labels of an allocated IPAddress.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  ip-family:
    type: string
    description: IP version of the address.
    examples: [IPv4]
    carriers: [label]
  managed-by:
    type: string
    description: Allocator that manages the address.
    carriers: [label]
