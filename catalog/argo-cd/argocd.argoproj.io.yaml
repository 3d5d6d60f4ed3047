namespace: argocd.argoproj.io
description: How Argo CD syncs, compares and tracks an object.
upstream: Argo CD v3.5.1
unknownKeys: allow
keys:
  sync-wave:
    type: integer
    description: Objects are synced in rising order of wave.
    examples: ['-1', '5']
    carriers: [annotation]
  sync-options:
    type: list
    items: string
    description: Options for syncing this object, each as Name=value.
    examples: ['Prune=false,ServerSideApply=true']
    carriers: [annotation]
  compare-options:
    type: list
    items: string
    description: Options for comparing it with Git.
    examples: [IgnoreExtraneous]
    carriers: [annotation]
  hook:
    type: list
    items: { type: enum, values: [PreSync, Sync, PostSync, SyncFail, Skip, PreDelete, PostDelete] }
    description: Phases in which the object runs as a hook.
    examples: [PreSync]
    carriers: [annotation]
  hook-delete-policy:
    type: list
    items: { type: enum, values: [HookSucceeded, HookFailed, BeforeHookCreation] }
    description: When the hook's object is deleted.
    examples: ['BeforeHookCreation,HookSucceeded']
    carriers: [annotation]
  client-side-apply-migration-manager:
    type: string
    description: Field manager whose fields server-side apply takes over.
    carriers: [annotation]
  deletion-approved:
    type: timestamp
    description: When a prune or deletion that needs confirming was approved.
    carriers: [annotation]
  tracking-id:
    type: string
    description: Application that owns the object, with the object's identity.
    carriers: [annotation]
  installation-id:
    type: string
    description: Argo CD installation that owns the object.
    carriers: [annotation]
  manifest-generate-paths:
    type: list
    items: string
    separator: ';'
    description: Paths in the repository whose changes affect the Application.
    examples: [.;../shared]
    carriers: [annotation]
  managed-by-url:
    type: string
    description: Address of the Argo CD that manages the Application.
    carriers: [annotation]
  skip-reconcile:
    type: boolean
    description: Stops reconciling the Application, or all those of a cluster.
    carriers: [annotation]
  refresh:
    type: string
    description: Asks for a refresh; hard also drops cached manifests. On a cluster's Secret it is a time.
    examples: [normal, hard]
    carriers: [annotation]
  refresh-timestamp:
    type: string
    description: Tells one refresh request from the next.
    carriers: [annotation]
  hydrate:
    type: string
    description: Asks for the Application's manifests to be hydrated.
    examples: [normal]
    carriers: [annotation]
  hydrate-timestamp:
    type: string
    description: Tells one hydration request from the next.
    carriers: [annotation]
  application-set-refresh:
    type: string
    description: Asks for an ApplicationSet to be refreshed.
    examples: ['true']
    carriers: [annotation]
  ignore-default-links:
    type: boolean
    description: Shows no links made from the object's own hosts.
    carriers: [annotation]
  ignore-resource-updates:
    type: boolean
    description: Applies the rules for ignored updates to an untracked object.
    carriers: [annotation]
  ignore-healthcheck:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: The object's health does not count towards the Application's.
    carriers: [annotation]
  ignore-restart-policy:
    type: string
    description: When true, a running Pod that never restarts counts as healthy.
    carriers: [annotation]
  instance:
    type: string
    description: Application that owns the object, when tracking is by this label.
    carriers: [label]
  secret-type:
    type: enum
    values: [cluster, repository, repo-creds, repository-write, repo-write-creds, scm-creds]
    description: What Argo CD should read the Secret as.
    examples: [repository]
    carriers: [label]
  auto-label-cluster-info:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Labels a cluster's Secret with facts about the cluster.
    carriers: [label]
  kubernetes-version:
    type: string
    description: Kubernetes version of that cluster.
    carriers: [label]
