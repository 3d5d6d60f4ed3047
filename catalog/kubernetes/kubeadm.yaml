namespace: kubeadm.kubernetes.io
description: What kubeadm records about a control plane.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  etcd.advertise-client-urls:
    description: URLs at which clients reach a local etcd member.
    type: list
    items: string
    carriers: [annotation]
  kube-apiserver.advertise-address.endpoint:
    description: Address and port of one API server.
    type: string
    carriers: [annotation]
  component-config.hash:
    description: Hash by which kubeadm notices edits to a component's configuration.
    type: string
    carriers: [annotation]
---
namespace: kubeadm.alpha.kubernetes.io
description: What kubeadm records about a Node.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  cri-socket:
    description: Socket of the Node's container runtime.
    type: string
    carriers: [annotation]
    kinds: [Node]
