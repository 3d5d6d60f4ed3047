namespace: pod-security.kubernetes.io
description: Pod Security admission, set for each Namespace.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
keys:
  enforce:
    description: Pods below this level are refused.
    type: enum
    values: [privileged, baseline, restricted]
    examples: [restricted]
    carriers: [label]
    kinds: [Namespace]
  enforce-version:
    description: Kubernetes version whose rules are enforced.
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    examples: [latest, v1.36]
    carriers: [label]
    kinds: [Namespace]
  audit:
    description: Pods below this level are noted in the audit log.
    type: enum
    values: [privileged, baseline, restricted]
    carriers: [label]
    kinds: [Namespace]
  audit-version:
    description: Kubernetes version whose rules are audited.
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    carriers: [label]
    kinds: [Namespace]
  warn:
    description: Pods below this level draw a warning.
    type: enum
    values: [privileged, baseline, restricted]
    carriers: [label]
    kinds: [Namespace]
  warn-version:
    description: Kubernetes version whose rules draw warnings.
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    carriers: [label]
    kinds: [Namespace]
---
namespace: rbac.authorization.kubernetes.io
description: Reconciling of roles and bindings.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  autoupdate:
    description: When false, missing rules and subjects are not put back.
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    carriers: [annotation]
---
namespace: rbac.authorization.k8s.io
description: Aggregation into the built-in roles.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  aggregate-to-admin:
    description: Adds a ClusterRole's rules to the admin role.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  aggregate-to-edit:
    description: Adds a ClusterRole's rules to the edit role.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  aggregate-to-view:
    description: Adds a ClusterRole's rules to the view role.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
---
namespace: seccomp.security.alpha.kubernetes.io
description: The former way to choose a Pod's seccomp profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  pod:
    description: Seccomp profile of all the Pod's containers.
    type: string
    stage: deprecated
    note: It has no effect, so set securityContext.seccompProfile.
    carriers: [annotation]
---
namespace: container.seccomp.security.alpha.kubernetes.io
description: The former way to choose a container's seccomp profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  '*':
    description: Seccomp profile of the container that the key names.
    type: string
    stage: deprecated
    note: It has no effect, so set securityContext.seccompProfile.
    carriers: [annotation]
---
namespace: container.apparmor.security.beta.kubernetes.io
description: The former way to choose a container's AppArmor profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  '*':
    description: AppArmor profile of the container that the key names.
    type: string
    stage: deprecated
    note: Set securityContext.appArmorProfile.
    examples: [runtime/default]
    carriers: [annotation]
