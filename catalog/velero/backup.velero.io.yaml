namespace: backup.velero.io
description: Which of a Pod's volumes Velero backs up.
upstream: Velero v1.18.1
unknownKeys: allow
keys:
  backup-volumes:
    description: Volumes whose files are backed up.
    type: list
    items: string
    trim: false
    examples: ['config,data']
    carriers: [annotation]
  backup-volumes-excludes:
    description: Volumes whose files are left out.
    type: list
    items: string
    trim: false
    examples: ['cache,tmp']
    carriers: [annotation]
  must-include-additional-items:
    description: Items that a plugin adds are backed up even if filters exclude them.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  skipped-no-csi-pv:
    description: The claim got no snapshot, since its volume is not a CSI volume.
    type: string
    carriers: [annotation]
