namespace: pre.hook.backup.velero.io
description: A command run in a Pod before its backup.
upstream: Velero v1.18.1
keys:
  command:
    type: string
    description: Program to run, or a JSON array of it and its arguments.
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    type: string
    description: Container to run it in; the first if not set.
    carriers: [annotation]
  on-error:
    type: enum
    values: [Continue, Fail]
    description: Whether the backup goes on if the command fails.
    carriers: [annotation]
  timeout:
    type: duration
    description: How long the command may take.
    examples: [3m]
    carriers: [annotation]
---
namespace: post.hook.backup.velero.io
description: A command run in a Pod after its backup.
upstream: Velero v1.18.1
keys:
  command:
    type: string
    description: Program to run, or a JSON array of it and its arguments.
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    type: string
    description: Container to run it in; the first if not set.
    carriers: [annotation]
  on-error:
    type: enum
    values: [Continue, Fail]
    description: Whether the backup goes on if the command fails.
    carriers: [annotation]
  timeout:
    type: duration
    description: How long the command may take.
    examples: [3m]
    carriers: [annotation]
---
namespace: hook.backup.velero.io
description: A command run in a Pod before its backup, if no pre.hook is set.
upstream: Velero v1.18.1
keys:
  command:
    type: string
    description: Program to run, or a JSON array of it and its arguments.
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    type: string
    description: Container to run it in; the first if not set.
    carriers: [annotation]
  on-error:
    type: enum
    values: [Continue, Fail]
    description: Whether the backup goes on if the command fails.
    carriers: [annotation]
  timeout:
    type: duration
    description: How long the command may take.
    examples: [3m]
    carriers: [annotation]
---
namespace: post.hook.restore.velero.io
description: A command run in a Pod after it is restored.
upstream: Velero v1.18.1
keys:
  command:
    type: string
    description: Program to run, or a JSON array of it and its arguments.
    carriers: [annotation]
  container:
    type: string
    description: Container to run it in; the first if not set.
    carriers: [annotation]
  on-error:
    type: enum
    values: [Continue, Fail]
    description: Whether the restore goes on if the command fails.
    carriers: [annotation]
  exec-timeout:
    type: duration
    description: How long the command may take.
    carriers: [annotation]
  wait-timeout:
    type: duration
    description: How long to wait for the container.
    carriers: [annotation]
  wait-for-ready:
    type: boolean
    description: Waits until the container is ready, not only running.
    carriers: [annotation]
---
namespace: init.hook.restore.velero.io
description: An init container added to a restored Pod.
upstream: Velero v1.18.1
keys:
  container-image:
    type: string
    description: Image of the init container.
    carriers: [annotation]
  container-name:
    type: string
    description: Name of the init container.
    carriers: [annotation]
  command:
    type: string
    description: Program to run, or a JSON array of it and its arguments.
    carriers: [annotation]
  timeout:
    type: string
    description: Reserved for the init container's time limit; Velero does not read it.
    carriers: [annotation]
