namespace: karpenter.k8s.aws
description: The EC2 instance behind a Node.
upstream: Karpenter AWS provider v1.14.1
unknownKeys: allow
keys:
  ec2nodeclass:
    description: EC2NodeClass that the Node came from.
    type: string
    carriers: [label]
  instance-category:
    description: Letters of the instance type before its generation.
    type: string
    examples: [c, m]
    carriers: [label]
  instance-generation:
    description: Generation of the instance type.
    type: integer
    min: 0
    examples: ['7']
    carriers: [label]
  instance-family:
    description: Instance type without its size.
    type: string
    examples: [m7i]
    carriers: [label]
  instance-size:
    description: Size part of the instance type.
    type: string
    examples: [2xlarge]
    carriers: [label]
  instance-cpu:
    description: Virtual CPUs of the instance.
    type: integer
    min: 0
    unit: cores
    examples: ['16']
    carriers: [label]
  instance-cpu-manufacturer:
    description: Maker of the processor.
    type: string
    examples: [aws]
    carriers: [label]
  instance-cpu-sustained-clock-speed-mhz:
    description: Clock speed that the processor can hold.
    type: integer
    min: 0
    unit: MHz
    carriers: [label]
  instance-memory:
    description: Memory of the instance.
    type: integer
    min: 0
    unit: MiB
    examples: ['65536']
    carriers: [label]
  # Karpenter's docs say GiB, but the value is EC2's TotalSizeInGB, which its code reads as decimal.
  instance-local-nvme:
    description: Total size of the local NVMe disks.
    type: integer
    min: 0
    unit: GB
    examples: ['950']
    carriers: [label]
  instance-ebs-bandwidth:
    description: Highest bandwidth to EBS.
    type: integer
    min: 0
    unit: Mbps
    carriers: [label]
  instance-network-bandwidth:
    description: Baseline network bandwidth.
    type: integer
    min: 0
    unit: Mbps
    carriers: [label]
  instance-pods:
    description: Pods that the instance can run.
    type: integer
    min: 0
    carriers: [label]
  instance-hypervisor:
    description: Hypervisor of the instance; empty on bare metal.
    type: string
    examples: [nitro]
    carriers: [label]
  instance-tenancy:
    description: Whether the hardware is shared with other accounts.
    type: enum
    values: [default, dedicated]
    carriers: [label]
  instance-capability-flex:
    description: The instance type is a flex type.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
  instance-encryption-in-transit-supported:
    description: Traffic between such instances is encrypted by the hardware.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
  instance-gpu-name:
    description: Model of the GPU.
    type: string
    examples: [a10g]
    carriers: [label]
  instance-gpu-manufacturer:
    description: Maker of the GPU.
    type: string
    examples: [nvidia]
    carriers: [label]
  instance-gpu-count:
    description: GPUs of the instance.
    type: integer
    min: 0
    examples: ['4']
    carriers: [label]
  instance-gpu-memory:
    description: Memory of one GPU.
    type: integer
    min: 0
    unit: MiB
    examples: ['24576']
    carriers: [label]
  instance-accelerator-name:
    description: Model of the machine learning accelerator.
    type: string
    carriers: [label]
  instance-accelerator-manufacturer:
    description: Maker of the accelerator.
    type: string
    carriers: [label]
  instance-accelerator-count:
    description: Accelerators of the instance.
    type: integer
    min: 0
    carriers: [label]
  capacity-reservation-id:
    description: Reservation that the instance was launched into.
    type: string
    carriers: [label]
  capacity-reservation-type:
    description: Kind of that reservation.
    type: enum
    values: [default, capacity-block]
    carriers: [label]
  capacity-reservation-interruptible:
    description: The reservation can be taken back.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
  placement-group-id:
    description: Placement group of the instance.
    type: string
    carriers: [label]
  placement-group-partition:
    description: Partition of the placement group.
    type: integer
    min: 0
    carriers: [label]
  ec2nodeclass-hash:
    description: Hash of the EC2NodeClass, by which drift is noticed.
    type: string
    carriers: [annotation]
  ec2nodeclass-hash-version:
    description: Version of the way that hash is computed.
    type: string
    carriers: [annotation]
  instance-profile-name:
    description: IAM instance profile of the instance.
    type: string
    carriers: [annotation]
  tagged:
    description: Karpenter has tagged the instance.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
