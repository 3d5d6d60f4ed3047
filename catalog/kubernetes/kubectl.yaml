namespace: kubectl.kubernetes.io
description: Annotations that kubectl reads or writes.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  last-applied-configuration:
    description: The object as it was last applied; for a Secret this includes its data.
    type: string
    sensitive: true
    carriers: [annotation]
  restartedAt:
    description: Changed by kubectl rollout restart to roll the Pods; any new text has that effect.
    type: string
    examples: [2026-03-14T09:30:00Z]
    carriers: [annotation]
  default-container:
    description: Container that logs and exec use when none is named.
    type: string
    carriers: [annotation]
  default-logs-container:
    description: Container that kubectl logs once used when none was named.
    type: string
    stage: deprecated
    note: kubectl ignores it since 1.25, so set kubectl.kubernetes.io/default-container.
    carriers: [annotation]
---
namespace: applyset.kubernetes.io
description: Sets of objects that kubectl applies and prunes together.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  id:
    description: Identifier that makes an object the parent of a set.
    type: string
    carriers: [label]
  part-of:
    description: Identifier of the set that the object belongs to.
    type: string
    carriers: [label]
  is-parent-type:
    description: Lets a custom resource type be the parent of a set.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  tooling:
    description: Name and version of the tool that manages the set.
    type: string
    examples: [kubectl/v1.36.0]
    carriers: [annotation]
  additional-namespaces:
    description: Namespaces with members, apart from the parent's.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  contains-group-kinds:
    description: Kinds that the members have.
    type: list
    items: string
    trim: false
    carriers: [annotation]
  contains-group-resources:
    description: Resources that the members have.
    type: list
    items: string
    trim: false
    stage: deprecated
    note: kubectl now writes contains-group-kinds, which lists kinds.
    carriers: [annotation]
---
namespace: config.kubernetes.io
description: Annotations for Kustomize and other tools that work on files.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  local-config:
    description: The object is for local tools and is left out of their output.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
