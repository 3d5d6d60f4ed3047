namespace: app.kubernetes.io
description: The labels that Kubernetes recommends for describing an application.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  name:
    description: Name of the application.
    type: string
    examples: [checkout]
    carriers: [label, annotation]
  instance:
    description: Name of one installation of the application.
    type: string
    examples: [checkout-eu]
    carriers: [label, annotation]
  version:
    description: Version of the application, in any form, a commit hash included.
    type: string
    examples: ['1.10', 3f9c2ab]
    carriers: [label, annotation]
  component:
    description: Part that the object plays in the application.
    type: string
    examples: [database]
    carriers: [label, annotation]
  part-of:
    description: Larger application that this one belongs to.
    type: string
    examples: [storefront]
    carriers: [label, annotation]
  managed-by:
    description: Tool that operates the application.
    type: string
    examples: [Helm]
    carriers: [label, annotation]
  created-by:
    description: Controller or person that created the object.
    type: string
    carriers: [label, annotation]
