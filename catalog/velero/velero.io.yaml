namespace: velero.io
description: Backups, restores and the objects that they make.
upstream: Velero v1.18.1
unknownKeys: allow
keys:
  exclude-from-backup:
    description: Leaves the object, or a whole Namespace, out of every backup.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    examples: ['true']
    carriers: [label]
  backup-name:
    description: Backup that the object belongs to or was restored from.
    type: string
    carriers: [label]
  backup-uid:
    description: UID of that Backup.
    type: string
    carriers: [label]
  restore-name:
    description: Restore that created the object.
    type: string
    carriers: [label]
  restore-uid:
    description: UID of that Restore.
    type: string
    carriers: [label]
  schedule-name:
    description: Schedule that started the Backup.
    type: string
    carriers: [label]
  storage-location:
    description: BackupStorageLocation that holds the Backup.
    type: string
    carriers: [label]
  pod-uid:
    description: UID of the Pod whose volume is copied.
    type: string
    carriers: [label]
  pvc-uid:
    description: UID of the claim whose volume is copied.
    type: string
    carriers: [label]
  volume-namespace:
    description: Namespace whose volumes a repository holds.
    type: string
    carriers: [label]
  repository-type:
    description: Kind of the backup repository.
    type: string
    carriers: [label]
  volume-group:
    description: Claims with the same value are snapshotted together.
    type: string
    carriers: [label]
  volume-snapshot-name:
    description: VolumeSnapshot taken of the claim.
    type: string
    carriers: [label]
  async-operation-id:
    description: Plugin operation that the object belongs to.
    type: string
    carriers: [label]
  data-upload:
    description: DataUpload that the object serves.
    type: string
    carriers: [label]
  data-download:
    description: DataDownload that the object serves.
    type: string
    carriers: [label]
  gc-failure:
    description: Why an expired Backup could not be deleted.
    type: string
    carriers: [label]
  csi-volumesnapshot-class:
    description: As a label, marks the default snapshot class; as a claim's annotation, names the class to use.
    type: string
    carriers: [label, annotation]
  csi-volumesnapshot-class_*:
    description: Snapshot class that a Backup uses for the driver in the key.
    type: string
    carriers: [annotation]
  csi-volumegroupsnapshot-class_*:
    description: Group snapshot class that a Backup uses for the driver in the key.
    type: string
    carriers: [annotation]
  csi-volume-group-snapshot-class:
    description: Group snapshot class to use for the claim.
    type: string
    carriers: [annotation]
  csi-volumesnapshot-restore-size:
    description: Smallest volume that the snapshot fits into.
    type: quantity
    unit: bytes
    carriers: [annotation]
  csi-volumesnapshot-handle:
    description: The storage system's identifier of the snapshot.
    type: string
    carriers: [annotation]
  csi-driver-name:
    description: CSI driver that took the snapshot.
    type: string
    carriers: [annotation]
  pod-volume-timeout:
    description: How long the Backup or Restore waits for file copies.
    type: duration
    examples: [4h]
    carriers: [annotation]
  resource-timeout:
    description: How long Velero waits for a resource to be ready.
    type: duration
    carriers: [annotation]
  restore-status:
    description: Whether the object's status is restored, whatever the Restore says.
    type: boolean
    trueValues: ['true', 'True', 'TRUE']
    falseValues: ['false', 'False', 'FALSE']
    carriers: [annotation]
  source-cluster-k8s-gitversion:
    description: Kubernetes version of the cluster that was backed up.
    type: string
    carriers: [annotation]
  source-cluster-k8s-major-version:
    description: Major part of that version.
    type: string
    carriers: [annotation]
  source-cluster-k8s-minor-version:
    description: Minor part of that version, as the cluster reports it.
    type: string
    carriers: [annotation]
