namespace: karpenter.k8s.aws
description: The EC2 instance behind a Node.
upstream: Karpenter AWS provider v1.14.1
unknownKeys: allow
keys:
  ec2nodeclass:
    type: string
    description: EC2NodeClass that the Node came from.
    carriers: [label]
  instance-category:
    type: string
    description: Letters of the instance type before its generation.
    examples: [c, m]
    carriers: [label]
  instance-generation:
    type: integer
    min: 0
    description: Generation of the instance type.
    examples: ['7']
    carriers: [label]
  instance-family:
    type: string
    description: Instance type without its size.
    examples: [m7i]
    carriers: [label]
  instance-size:
    type: string
    description: Size part of the instance type.
    examples: [2xlarge]
    carriers: [label]
  instance-cpu:
    type: integer
    unit: cores
    min: 0
    description: Virtual CPUs of the instance.
    examples: ['16']
    carriers: [label]
  instance-cpu-manufacturer:
    type: string
    description: Maker of the processor.
    examples: [aws]
    carriers: [label]
  instance-cpu-sustained-clock-speed-mhz:
    type: integer
    unit: MHz
    min: 0
    description: Clock speed that the processor can hold.
    carriers: [label]
  instance-memory:
    type: integer
    unit: MiB
    min: 0
    description: Memory of the instance.
    examples: ['65536']
    carriers: [label]
  # Karpenter's docs say GiB, but the value is EC2's TotalSizeInGB, which its code reads as decimal.
  instance-local-nvme:
    type: integer
    unit: GB
    min: 0
    description: Total size of the local NVMe disks.
    examples: ['950']
    carriers: [label]
  instance-ebs-bandwidth:
    type: integer
    unit: Mbps
    min: 0
    description: Highest bandwidth to EBS.
    carriers: [label]
  instance-network-bandwidth:
    type: integer
    unit: Mbps
    min: 0
    description: Baseline network bandwidth.
    carriers: [label]
  instance-pods:
    type: integer
    min: 0
    description: Pods that the instance can run.
    carriers: [label]
  instance-hypervisor:
    type: string
    description: Hypervisor of the instance; empty on bare metal.
    examples: [nitro]
    carriers: [label]
  instance-tenancy:
    type: enum
    values: [default, dedicated]
    description: Whether the hardware is shared with other accounts.
    carriers: [label]
  instance-capability-flex:
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    description: The instance type is a flex type.
    carriers: [label]
  instance-encryption-in-transit-supported:
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    description: Traffic between such instances is encrypted by the hardware.
    carriers: [label]
  instance-gpu-name:
    type: string
    description: Model of the GPU.
    examples: [a10g]
    carriers: [label]
  instance-gpu-manufacturer:
    type: string
    description: Maker of the GPU.
    examples: [nvidia]
    carriers: [label]
  instance-gpu-count:
    type: integer
    min: 0
    description: GPUs of the instance.
    examples: ['4']
    carriers: [label]
  instance-gpu-memory:
    type: integer
    unit: MiB
    min: 0
    description: Memory of one GPU.
    examples: ['24576']
    carriers: [label]
  instance-accelerator-name:
    type: string
    description: Model of the machine learning accelerator.
    carriers: [label]
  instance-accelerator-manufacturer:
    type: string
    description: Maker of the accelerator.
    carriers: [label]
  instance-accelerator-count:
    type: integer
    min: 0
    description: Accelerators of the instance.
    carriers: [label]
  capacity-reservation-id:
    type: string
    description: Reservation that the instance was launched into.
    carriers: [label]
  capacity-reservation-type:
    type: enum
    values: [default, capacity-block]
    description: Kind of that reservation.
    carriers: [label]
  capacity-reservation-interruptible:
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    description: The reservation can be taken back.
    carriers: [label]
  placement-group-id:
    type: string
    description: Placement group of the instance.
    carriers: [label]
  placement-group-partition:
    type: integer
    min: 0
    description: Partition of the placement group.
    carriers: [label]
  ec2nodeclass-hash:
    type: string
    description: Hash of the EC2NodeClass, by which drift is noticed.
    carriers: [annotation]
  ec2nodeclass-hash-version:
    type: string
    description: Version of the way that hash is computed.
    carriers: [annotation]
  instance-profile-name:
    type: string
    description: IAM instance profile of the instance.
    carriers: [annotation]
  tagged:
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    description: Karpenter has tagged the instance.
    carriers: [annotation]
