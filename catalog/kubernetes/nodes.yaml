namespace: node.kubernetes.io
description: Facts about a Node.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  instance-type:
    description: The cloud provider's machine type.
    type: string
    examples: [m7i.large]
    carriers: [label]
  windows-build:
    description: Windows Server build that the Node runs.
    type: version
    examples: ['10.0.20348']
    carriers: [label]
  exclude-from-external-load-balancers:
    description: Keeps the Node out of load balancers' backends, whatever its value.
    type: flag
    carriers: [label]
---
namespace: node-role.kubernetes.io
description: Roles of a Node.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  control-plane:
    description: The Node runs control plane components.
    type: flag
    carriers: [label]
  master:
    description: Former name of the control plane role.
    renamedTo: control-plane
    stage: deprecated
    carriers: [label]
  '*':
    description: A role of the cluster's own, named by the key.
    type: string
    carriers: [label]
---
namespace: node.alpha.kubernetes.io
description: What the control plane tells a kubelet.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  ttl:
    description: How long the kubelet may cache Secrets and ConfigMaps.
    type: integer
    unit: s
    examples: ['0']
    carriers: [annotation]
    kinds: [Node]
---
namespace: alpha.kubernetes.io
description: What a kubelet tells the cloud controller.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  provided-node-ip:
    description: Addresses given to the kubelet with --node-ip.
    type: list
    items: string
    carriers: [annotation]
    kinds: [Node]
