namespace: service.kubernetes.io
description: How traffic reaches a Service.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  headless:
    description: Marks the endpoints of a Service that has no cluster IP.
    type: flag
    carriers: [label]
  service-proxy-name:
    description: Proxy that handles the Service in place of kube-proxy.
    type: string
    carriers: [label]
  topology-mode:
    description: Auto keeps traffic within its zone where it can.
    type: string
    examples: [Auto, Disabled]
    carriers: [annotation]
  topology-aware-hints:
    description: Former name of the topology mode.
    renamedTo: topology-mode
    stage: deprecated
    carriers: [annotation]
---
namespace: endpoints.kubernetes.io
description: What the endpoints controllers record.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  last-change-trigger-time:
    description: When the Pod or Service change behind this update happened.
    type: timestamp
    carriers: [annotation]
  over-capacity:
    description: Set when addresses past the first 1,000 were left out.
    type: string
    examples: [truncated]
    carriers: [annotation]
---
namespace: endpointslice.kubernetes.io
description: Who manages an EndpointSlice.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  managed-by:
    description: Controller that manages the slice.
    type: string
    carriers: [label]
  skip-mirror:
    description: Keeps an Endpoints object from being mirrored into slices.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
---
namespace: ingressclass.kubernetes.io
description: Settings of an IngressClass.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  is-default-class:
    description: Ingresses that name no class get this one.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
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
    description: IP version of the address.
    type: string
    examples: [IPv4]
    carriers: [label]
  managed-by:
    description: Allocator that manages the address.
    type: string
    carriers: [label]
