namespace: backup.velero.io
description: Which of a Pod's volumes Velero backs up.
upstream: Velero v1.18.1
unknownKeys: allow
keys:
  backup-volumes:
    type: list
    items: string
    trim: false
    description: Volumes whose files are backed up.
    examples: ['config,data']
    carriers: [annotation]
  backup-volumes-excludes:
    type: list
    items: string
    trim: false
    description: Volumes whose files are left out.
    examples: ['cache,tmp']
    carriers: [annotation]
  must-include-additional-items:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Items that a plugin adds are backed up even if filters exclude them.
    carriers: [annotation]
  skipped-no-csi-pv:
    type: string
    description: The claim got no snapshot, since its volume is not a CSI volume.
    carriers: [annotation]
