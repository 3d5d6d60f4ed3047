namespace: kubernetes.io
description: Kubernetes' own labels and annotations.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  arch:
    description: Processor architecture of a Node, as Go names it.
    type: string
    examples: [amd64, arm64]
    carriers: [label]
  os:
    description: Operating system of a Node or Pod, as Go names it.
    type: string
    examples: [linux, windows]
    carriers: [label]
  hostname:
    description: Host name of a Node, and the topology key for one machine.
    type: string
    examples: [worker-7]
    carriers: [label]
  role:
    description: Role of a Node, which kubectl shows beside the node-role labels.
    type: string
    carriers: [label]
  metadata.name:
    description: Name of a Namespace, set by the API server so that selectors can use it.
    type: string
    examples: [payments]
    carriers: [label]
  service-name:
    description: Service that an EndpointSlice belongs to.
    type: string
    carriers: [label]
  legacy-token-last-used:
    description: Day on which a service account token Secret last authenticated.
    type: string
    examples: [2026-03-14]
    carriers: [label]
  legacy-token-invalid-since:
    description: Day from which an unused service account token Secret is refused.
    type: string
    carriers: [label]
  description:
    description: Free text that says what the object is for.
    type: string
    carriers: [annotation]
  change-cause:
    description: Why the object changed, as shown in a rollout's history.
    type: string
    carriers: [annotation]
  limit-ranger:
    description: Which resource defaults a LimitRange gave to a Pod.
    type: string
    carriers: [annotation]
  config.mirror:
    description: Marks the API server's copy of a static Pod.
    type: string
    carriers: [annotation]
  service-account.name:
    description: ServiceAccount whose token a Secret holds.
    type: string
    carriers: [annotation]
  service-account.uid:
    description: UID of the ServiceAccount whose token a Secret holds.
    type: string
    carriers: [annotation]
  enforce-mountable-secrets:
    description: Limits a ServiceAccount's Pods to the Secrets that it lists.
    type: boolean
    carriers: [annotation]
  ingress-bandwidth:
    description: Most traffic that a Pod may receive, in bits a second.
    type: quantity
    unit: bps
    examples: [10M]
    carriers: [annotation]
  egress-bandwidth:
    description: Most traffic that a Pod may send, in bits a second.
    type: quantity
    unit: bps
    examples: [10M]
    carriers: [annotation]
  ingress.class:
    description: Controller that should serve an Ingress.
    type: string
    stage: deprecated
    note: Set spec.ingressClassName, unless your controller reads only the annotation.
    examples: [nginx]
    carriers: [annotation]
  psp:
    description: PodSecurityPolicy that admitted a Pod.
    type: string
    stage: deprecated
    note: PodSecurityPolicy is gone, so use the pod-security.kubernetes.io labels.
    carriers: [annotation]
