namespace: kubernetes.io
description: Kubernetes' own labels and annotations.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  arch:
    type: string
    description: Processor architecture of a Node, as Go names it.
    examples: [amd64, arm64]
    carriers: [label]
  os:
    type: string
    description: Operating system of a Node or Pod, as Go names it.
    examples: [linux, windows]
    carriers: [label]
  hostname:
    type: string
    description: Host name of a Node, and the topology key for one machine.
    examples: [worker-7]
    carriers: [label]
  role:
    type: string
    description: Role of a Node, which kubectl shows beside the node-role labels.
    carriers: [label]
  metadata.name:
    type: string
    description: Name of a Namespace, set by the API server so that selectors can use it.
    examples: [payments]
    carriers: [label]
  service-name:
    type: string
    description: Service that an EndpointSlice belongs to.
    carriers: [label]
  legacy-token-last-used:
    type: string
    description: Day on which a service account token Secret last authenticated.
    examples: [2026-03-14]
    carriers: [label]
  legacy-token-invalid-since:
    type: string
    description: Day from which an unused service account token Secret is refused.
    carriers: [label]
  description:
    type: string
    description: Free text that says what the object is for.
    carriers: [annotation]
  change-cause:
    type: string
    description: Why the object changed, as shown in a rollout's history.
    carriers: [annotation]
  limit-ranger:
    type: string
    description: Which resource defaults a LimitRange gave to a Pod.
    carriers: [annotation]
  config.mirror:
    type: string
    description: Marks the API server's copy of a static Pod.
    carriers: [annotation]
  service-account.name:
    type: string
    description: ServiceAccount whose token a Secret holds.
    carriers: [annotation]
  service-account.uid:
    type: string
    description: UID of the ServiceAccount whose token a Secret holds.
    carriers: [annotation]
  enforce-mountable-secrets:
    type: boolean
    description: Limits a ServiceAccount's Pods to the Secrets that it lists.
    carriers: [annotation]
  ingress-bandwidth:
    type: quantity
    unit: bps
    description: Most traffic that a Pod may receive, in bits a second.
    examples: [10M]
    carriers: [annotation]
  egress-bandwidth:
    type: quantity
    unit: bps
    description: Most traffic that a Pod may send, in bits a second.
    examples: [10M]
    carriers: [annotation]
  tls-acme:
    type: boolean
    description: Asks cert-manager for a certificate from its default issuer.
    carriers: [annotation]
  ingress.class:
    type: string
    stage: deprecated
    note: Set spec.ingressClassName, unless your controller reads only the annotation.
    description: Controller that should serve an Ingress.
    examples: [nginx]
    carriers: [annotation]
  psp:
    type: string
    stage: deprecated
    note: PodSecurityPolicy is gone, so use the pod-security.kubernetes.io labels.
    description: PodSecurityPolicy that admitted a Pod.
    carriers: [annotation]
