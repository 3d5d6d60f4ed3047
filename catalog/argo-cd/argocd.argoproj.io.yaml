namespace: argocd.argoproj.io
description: How Argo CD syncs, compares and tracks an object.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  sync-wave:
    description: Objects are synced in rising order of wave.
    type: integer
    examples: ['-1', '5']
    carriers: [annotation]
  sync-options:
    description: Options for syncing this object, each as Name=value.
    type: list
    items: string
    examples: ['Prune=false,ServerSideApply=true']
    carriers: [annotation]
  compare-options:
    description: Options for comparing it with Git.
    type: list
    items: string
    examples: [IgnoreExtraneous]
    carriers: [annotation]
  hook:
    description: Phases in which the object runs as a hook.
    type: list
    items: { type: enum, values: [PreSync, Sync, PostSync, SyncFail, Skip, PreDelete, PostDelete] }
    examples: [PreSync]
    carriers: [annotation]
  hook-delete-policy:
    description: When the hook's object is deleted.
    type: list
    items: { type: enum, values: [HookSucceeded, HookFailed, BeforeHookCreation] }
    examples: ['BeforeHookCreation,HookSucceeded']
    carriers: [annotation]
  client-side-apply-migration-manager:
    description: Field manager whose fields server-side apply takes over.
    type: string
    carriers: [annotation]
  deletion-approved:
    description: When a prune or deletion that needs confirming was approved.
    type: timestamp
    carriers: [annotation]
  tracking-id:
    description: Application that owns the object, with the object's identity.
    type: string
    carriers: [annotation]
  installation-id:
    description: Argo CD installation that owns the object.
    type: string
    carriers: [annotation]
  manifest-generate-paths:
    description: Paths in the repository whose changes affect the Application.
    type: list
    items: string
    separator: ';'
    examples: [.;../shared]
    carriers: [annotation]
  managed-by-url:
    description: Address of the Argo CD that manages the Application.
    type: string
    carriers: [annotation]
  skip-reconcile:
    description: Stops reconciling the Application, or all those of a cluster.
    type: boolean
    carriers: [annotation]
  refresh:
    description: Asks for a refresh; hard also drops cached manifests. On a cluster's Secret it is a time.
    type: string
    examples: [normal, hard]
    carriers: [annotation]
  refresh-timestamp:
    description: Tells one refresh request from the next.
    type: string
    carriers: [annotation]
  hydrate:
    description: Asks for the Application's manifests to be hydrated.
    type: string
    examples: [normal]
    carriers: [annotation]
  hydrate-timestamp:
    description: Tells one hydration request from the next.
    type: string
    carriers: [annotation]
  application-set-refresh:
    description: Asks for an ApplicationSet to be refreshed.
    type: string
    examples: ['true']
    carriers: [annotation]
  ignore-default-links:
    description: Shows no links made from the object's own hosts.
    type: boolean
    carriers: [annotation]
  ignore-resource-updates:
    description: Applies the rules for ignored updates to an untracked object.
    type: boolean
    carriers: [annotation]
  ignore-healthcheck:
    description: The object's health does not count towards the Application's.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  ignore-restart-policy:
    description: When true, a running Pod that never restarts counts as healthy.
    type: string
    carriers: [annotation]
  instance:
    description: Application that owns the object, when tracking is by this label.
    type: string
    carriers: [label]
  secret-type:
    description: What Argo CD should read the Secret as.
    type: enum
    values: [cluster, repository, repo-creds, repository-write, repo-write-creds, scm-creds]
    examples: [repository]
    carriers: [label]
  auto-label-cluster-info:
    description: Labels a cluster's Secret with facts about the cluster.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  kubernetes-version:
    description: Kubernetes version of that cluster.
    type: string
    carriers: [label]
