namespace: pre.hook.backup.velero.io
description: A command run in a Pod before its backup.
upstream: Velero v1.18.1
keys:
  command:
    description: Program to run, or a JSON array of it and its arguments.
    type: string
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    description: Container to run it in; the first if not set.
    type: string
    carriers: [annotation]
  on-error:
    description: Whether the backup goes on if the command fails.
    type: enum
    values: [Continue, Fail]
    carriers: [annotation]
  timeout:
    description: How long the command may take.
    type: duration
    examples: [3m]
    carriers: [annotation]
---
namespace: post.hook.backup.velero.io
description: A command run in a Pod after its backup.
upstream: Velero v1.18.1
keys:
  command:
    description: Program to run, or a JSON array of it and its arguments.
    type: string
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    description: Container to run it in; the first if not set.
    type: string
    carriers: [annotation]
  on-error:
    description: Whether the backup goes on if the command fails.
    type: enum
    values: [Continue, Fail]
    carriers: [annotation]
  timeout:
    description: How long the command may take.
    type: duration
    examples: [3m]
    carriers: [annotation]
---
namespace: hook.backup.velero.io
description: A command run in a Pod before its backup, if no pre.hook is set.
upstream: Velero v1.18.1
keys:
  command:
    description: Program to run, or a JSON array of it and its arguments.
    type: string
    examples: ['["/bin/sync", "/data"]']
    carriers: [annotation]
  container:
    description: Container to run it in; the first if not set.
    type: string
    carriers: [annotation]
  on-error:
    description: Whether the backup goes on if the command fails.
    type: enum
    values: [Continue, Fail]
    carriers: [annotation]
  timeout:
    description: How long the command may take.
    type: duration
    examples: [3m]
    carriers: [annotation]
---
namespace: post.hook.restore.velero.io
description: A command run in a Pod after it is restored.
upstream: Velero v1.18.1
keys:
  command:
    description: Program to run, or a JSON array of it and its arguments.
    type: string
    carriers: [annotation]
  container:
    description: Container to run it in; the first if not set.
    type: string
    carriers: [annotation]
  on-error:
    description: Whether the restore goes on if the command fails.
    type: enum
    values: [Continue, Fail]
    carriers: [annotation]
  exec-timeout:
    description: How long the command may take.
    type: duration
    carriers: [annotation]
  wait-timeout:
    description: How long to wait for the container.
    type: duration
    carriers: [annotation]
  wait-for-ready:
    description: Waits until the container is ready, not only running.
    type: boolean
    carriers: [annotation]
---
namespace: init.hook.restore.velero.io
description: An init container added to a restored Pod.
upstream: Velero v1.18.1
keys:
  container-image:
    description: Image of the init container.
    type: string
    carriers: [annotation]
  container-name:
    description: Name of the init container.
    type: string
    carriers: [annotation]
  command:
    description: Program to run, or a JSON array of it and its arguments.
    type: string
    carriers: [annotation]
  timeout:
    description: Reserved for the init container's time limit; Velero does not read it.
    type: string
    carriers: [annotation]
