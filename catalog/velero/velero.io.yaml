namespace: velero.io
description: Backups, restores and the objects that they make.
upstream: Velero v1.18.1
unknownKeys: allow
keys:
  exclude-from-backup:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Leaves the object, or a whole Namespace, out of every backup.
    examples: ['true']
    carriers: [label]
  backup-name:
    type: string
    description: Backup that the object belongs to or was restored from.
    carriers: [label]
  backup-uid:
    type: string
    description: UID of that Backup.
    carriers: [label]
  restore-name:
    type: string
    description: Restore that created the object.
    carriers: [label]
  restore-uid:
    type: string
    description: UID of that Restore.
    carriers: [label]
  schedule-name:
    type: string
    description: Schedule that started the Backup.
    carriers: [label]
  storage-location:
    type: string
    description: BackupStorageLocation that holds the Backup.
    carriers: [label]
  pod-uid:
    type: string
    description: UID of the Pod whose volume is copied.
    carriers: [label]
  pvc-uid:
    type: string
    description: UID of the claim whose volume is copied.
    carriers: [label]
  volume-namespace:
    type: string
    description: Namespace whose volumes a repository holds.
    carriers: [label]
  repository-type:
    type: string
    description: Kind of the backup repository.
    carriers: [label]
  volume-group:
    type: string
    description: Claims with the same value are snapshotted together.
    carriers: [label]
  volume-snapshot-name:
    type: string
    description: VolumeSnapshot taken of the claim.
    carriers: [label]
  async-operation-id:
    type: string
    description: Plugin operation that the object belongs to.
    carriers: [label]
  data-upload:
    type: string
    description: DataUpload that the object serves.
    carriers: [label]
  data-download:
    type: string
    description: DataDownload that the object serves.
    carriers: [label]
  gc-failure:
    type: string
    description: Why an expired Backup could not be deleted.
    carriers: [label]
  csi-volumesnapshot-class:
    type: string
    description: As a label, marks the default snapshot class; as a claim's annotation, names the class to use.
    carriers: [label, annotation]
  csi-volumesnapshot-class_*:
    type: string
    description: Snapshot class that a Backup uses for the driver in the key.
    carriers: [annotation]
  csi-volumegroupsnapshot-class_*:
    type: string
    description: Group snapshot class that a Backup uses for the driver in the key.
    carriers: [annotation]
  csi-volume-group-snapshot-class:
    type: string
    description: Group snapshot class to use for the claim.
    carriers: [annotation]
  csi-volumesnapshot-restore-size:
    type: quantity
    unit: bytes
    description: Smallest volume that the snapshot fits into.
    carriers: [annotation]
  csi-volumesnapshot-handle:
    type: string
    description: The storage system's identifier of the snapshot.
    carriers: [annotation]
  csi-driver-name:
    type: string
    description: CSI driver that took the snapshot.
    carriers: [annotation]
  pod-volume-timeout:
    type: duration
    description: How long the Backup or Restore waits for file copies.
    examples: [4h]
    carriers: [annotation]
  resource-timeout:
    type: duration
    description: How long Velero waits for a resource to be ready.
    carriers: [annotation]
  restore-status:
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    description: Whether the object's status is restored, whatever the Restore says.
    carriers: [annotation]
  source-cluster-k8s-gitversion:
    type: string
    description: Kubernetes version of the cluster that was backed up.
    carriers: [annotation]
  source-cluster-k8s-major-version:
    type: string
    description: Major part of that version.
    carriers: [annotation]
  source-cluster-k8s-minor-version:
    type: string
    description: Minor part of that version, as the cluster reports it.
    carriers: [annotation]
