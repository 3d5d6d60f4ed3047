namespace: pod-security.kubernetes.io
description: Pod Security admission, set for each Namespace.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
keys:
  enforce:
    type: enum
    values: [privileged, baseline, restricted]
    description: Pods below this level are refused.
    examples: [restricted]
    carriers: [label]
    kinds: [Namespace]
  enforce-version:
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    description: Kubernetes version whose rules are enforced.
    examples: [latest, v1.36]
    carriers: [label]
    kinds: [Namespace]
  audit:
    type: enum
    values: [privileged, baseline, restricted]
    description: Pods below this level are noted in the audit log.
    carriers: [label]
    kinds: [Namespace]
  audit-version:
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    description: Kubernetes version whose rules are audited.
    carriers: [label]
    kinds: [Namespace]
  warn:
    type: enum
    values: [privileged, baseline, restricted]
    description: Pods below this level draw a warning.
    carriers: [label]
    kinds: [Namespace]
  warn-version:
    type: string
    pattern: 'latest|v1\.(0|[1-9][0-9]*)'
    description: Kubernetes version whose rules draw warnings.
    carriers: [label]
    kinds: [Namespace]
---
namespace: rbac.authorization.kubernetes.io
description: Reconciling of roles and bindings.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  autoupdate:
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    description: When false, missing rules and subjects are not put back.
    carriers: [annotation]
---
namespace: rbac.authorization.k8s.io
description: Aggregation into the built-in roles.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  aggregate-to-admin:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Adds a ClusterRole's rules to the admin role.
    carriers: [label]
  aggregate-to-edit:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Adds a ClusterRole's rules to the edit role.
    carriers: [label]
  aggregate-to-view:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Adds a ClusterRole's rules to the view role.
    carriers: [label]
---
namespace: seccomp.security.alpha.kubernetes.io
description: The former way to choose a Pod's seccomp profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  pod:
    type: string
    stage: deprecated
    note: It has no effect, so set securityContext.seccompProfile.
    description: Seccomp profile of all the Pod's containers.
    carriers: [annotation]
---
namespace: container.seccomp.security.alpha.kubernetes.io
description: The former way to choose a container's seccomp profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  '*':
    type: string
    stage: deprecated
    note: It has no effect, so set securityContext.seccompProfile.
    description: Seccomp profile of the container that the key names.
    carriers: [annotation]
---
namespace: container.apparmor.security.beta.kubernetes.io
description: The former way to choose a container's AppArmor profile.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  '*':
    type: string
    stage: deprecated
    note: Set securityContext.appArmorProfile.
    description: AppArmor profile of the container that the key names.
    examples: [runtime/default]
    carriers: [annotation]
