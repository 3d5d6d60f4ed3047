namespace: deployment.kubernetes.io
description: What the Deployment controller records.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  revision:
    description: Number of the rollout.
    type: integer
    examples: ['3']
    carriers: [annotation]
  revision-history:
    description: Earlier rollouts that the ReplicaSet served.
    type: list
    items: integer
    carriers: [annotation]
  desired-replicas:
    description: Replicas that the Deployment wanted when it last scaled the ReplicaSet.
    type: integer
    carriers: [annotation]
  max-replicas:
    description: Desired replicas plus the surge allowed.
    type: integer
    carriers: [annotation]
---
namespace: apps.kubernetes.io
description: Labels of workload controllers.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  pod-index:
    description: Ordinal of a Pod in its StatefulSet.
    type: integer
    min: 0
    examples: ['0']
    carriers: [label]
---
namespace: statefulset.kubernetes.io
description: Labels of the StatefulSet controller.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  pod-name:
    description: Name of the Pod, so that a Service can select it alone.
    type: string
    carriers: [label]
---
namespace: controller.kubernetes.io
description: Hints to workload controllers.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  pod-deletion-cost:
    description: A ReplicaSet that scales down deletes the Pods of lowest cost first.
    type: integer
    min: -2147483648
    max: 2147483647
    examples: ['100', '-1']
    carriers: [annotation]
---
namespace: batch.kubernetes.io
description: What the Job and CronJob controllers record.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  job-name:
    description: Job that the Pod belongs to.
    type: string
    carriers: [label]
  controller-uid:
    description: UID of the Job that the Pod belongs to.
    type: string
    carriers: [label]
  job-completion-index:
    description: Index of a Pod in an indexed Job.
    type: integer
    min: 0
    examples: ['0']
    carriers: [label, annotation]
  job-index-failure-count:
    description: Failed Pods so far for this index.
    type: integer
    min: 0
    carriers: [annotation]
  job-index-ignored-failure-count:
    description: Failed Pods for this index that the failure policy ignored.
    type: integer
    min: 0
    carriers: [annotation]
  cronjob-scheduled-timestamp:
    description: When the CronJob was due to create the Job.
    type: timestamp
    carriers: [annotation]
  job-tracking:
    description: The Job's Pods are tracked with finalizers.
    type: flag
    stage: deprecated
    note: Kubernetes ignores it since 1.27, so remove it.
    carriers: [annotation]
---
namespace: scheduler.alpha.kubernetes.io
description: Scheduling rules set by annotation.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  node-selector:
    description: Node labels that every Pod of a Namespace must select.
    type: map
    items: string
    examples: [pool=batch]
    carriers: [annotation]
  defaultTolerations:
    description: Tolerations given to the Pods of a Namespace.
    type: json
    carriers: [annotation]
  tolerationsWhitelist:
    description: Tolerations that the Pods of a Namespace may have.
    type: json
    carriers: [annotation]
  preferAvoidPods:
    description: Controllers whose Pods should stay off a Node.
    type: json
    stage: deprecated
    note: Taint the Node instead.
    carriers: [annotation]
  critical-pod:
    description: Once kept a Pod from being evicted.
    type: string
    stage: deprecated
    note: Kubernetes ignores it since 1.16, so set priorityClassName.
    carriers: [annotation]
---
namespace: resource.kubernetes.io
description: Dynamic resource allocation.
upstream: Kubernetes v1.36 (k8s.io/api, kubectl and the reference of well-known labels)
unknownKeys: allow
keys:
  admin-access:
    description: Lets claims in the Namespace ask for administrative access to devices.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
    kinds: [Namespace]
  pod-claim-name:
    description: Entry of the Pod's resourceClaims that a claim was made for.
    type: string
    carriers: [annotation]
