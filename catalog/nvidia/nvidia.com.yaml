namespace: nvidia.com
description: GPUs of a Node, and what the GPU Operator runs there.
upstream: NVIDIA GPU Feature Discovery v0.20.0, GPU Operator v26.7.0
unknownKeys: allow
keys:
  # No GPU comes near 16 TiB, and none has as little as 16 MiB: a larger number is a count of bytes.
  gpu.memory:
    description: Memory of one GPU, or of one MIG device under the single strategy.
    type: integer
    min: 0
    unit: MiB
    max: 16777216
    examples: ['40960', '15360']
    carriers: [label]
    kinds: [Node]
  gpu.count:
    description: GPUs on the Node, or MIG devices under the single strategy.
    type: integer
    min: 0
    examples: ['8']
    carriers: [label]
    kinds: [Node]
  gpu.replicas:
    description: Shares into which each GPU is divided.
    type: integer
    min: 0
    examples: ['1']
    carriers: [label]
    kinds: [Node]
  gpu.product:
    description: Model of the GPU.
    type: string
    examples: [NVIDIA-A100-SXM4-40GB]
    carriers: [label]
    kinds: [Node]
  gpu.family:
    description: Architecture of the GPU.
    type: string
    examples: [ampere]
    carriers: [label]
    kinds: [Node]
  gpu.machine:
    description: Model of the machine, or its instance type in a cloud.
    type: string
    carriers: [label]
    kinds: [Node]
  gpu.mode:
    description: Whether the GPUs are set up to compute or to draw.
    type: enum
    values: [compute, graphics, display, unknown]
    carriers: [label]
    kinds: [Node]
  gpu.clique:
    description: Fabric cluster and clique of GPUs joined by NVLink.
    type: string
    carriers: [label]
    kinds: [Node]
  gpu.sharing-strategy:
    description: How Pods share a GPU; empty when the MIG setup is invalid.
    type: enum
    values: [none, mps, time-slicing, '']
    examples: [time-slicing]
    carriers: [label]
    kinds: [Node]
  gpu.compute.major:
    description: Major part of the compute capability.
    type: integer
    min: 0
    examples: ['8']
    carriers: [label]
    kinds: [Node]
  gpu.compute.minor:
    description: Minor part of the compute capability.
    type: integer
    min: 0
    examples: ['0']
    carriers: [label]
    kinds: [Node]
  gpu.multiprocessors:
    description: Multiprocessors of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.slices.gi:
    description: GPU instance slices of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.slices.ci:
    description: Compute instance slices of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.engines.copy:
    description: Copy engines of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.engines.decoder:
    description: Video decoders of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.engines.encoder:
    description: Video encoders of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.engines.jpeg:
    description: JPEG engines of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  gpu.engines.ofa:
    description: Optical flow engines of one MIG device.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  cuda.driver-version.full:
    description: Version of the driver.
    type: version
    examples: ['550.107.02']
    carriers: [label]
    kinds: [Node]
  cuda.driver-version.major:
    description: First part of the driver's version.
    type: integer
    min: 0
    examples: ['550']
    carriers: [label]
    kinds: [Node]
  cuda.driver-version.minor:
    description: Second part of the driver's version.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  cuda.driver-version.revision:
    description: Third part of the driver's version; empty if it has only two.
    type: union
    anyOf: [{ type: enum, values: [''] }, integer]
    examples: ['02']
    carriers: [label]
    kinds: [Node]
  cuda.runtime-version.full:
    description: Newest CUDA version that the driver supports.
    type: version
    examples: ['12.4']
    carriers: [label]
    kinds: [Node]
  cuda.runtime-version.major:
    description: Major part of the CUDA version.
    type: integer
    min: 0
    examples: ['12']
    carriers: [label]
    kinds: [Node]
  cuda.runtime-version.minor:
    description: Minor part of the CUDA version.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  cuda.driver.major:
    description: Former name of the first part of the driver's version.
    renamedTo: cuda.driver-version.major
    stage: deprecated
    carriers: [label]
    kinds: [Node]
  cuda.driver.minor:
    description: Former name of the second part of the driver's version.
    renamedTo: cuda.driver-version.minor
    stage: deprecated
    carriers: [label]
    kinds: [Node]
  cuda.driver.rev:
    description: Former name of the third part of the driver's version.
    renamedTo: cuda.driver-version.revision
    stage: deprecated
    carriers: [label]
    kinds: [Node]
  cuda.runtime.major:
    description: Former name of the major part of the CUDA version.
    renamedTo: cuda.runtime-version.major
    stage: deprecated
    carriers: [label]
    kinds: [Node]
  cuda.runtime.minor:
    description: Former name of the minor part of the CUDA version.
    renamedTo: cuda.runtime-version.minor
    stage: deprecated
    carriers: [label]
    kinds: [Node]
  gfd.timestamp:
    description: When the labels were written.
    type: timestamp
    dialect: unix
    examples: ['1773480600']
    carriers: [label]
    kinds: [Node]
  mig.capable:
    description: A GPU of the Node can be split into MIG devices.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  mig.strategy:
    description: Whether MIG devices are offered as plain GPUs or by their profile.
    type: enum
    values: [none, single, mixed]
    carriers: [label]
    kinds: [Node]
  mig-*.count:
    description: MIG devices of the profile in the key.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.memory:
    description: Memory of one MIG device of the profile.
    type: integer
    min: 0
    unit: MiB
    max: 16777216
    examples: ['4864']
    carriers: [label]
    kinds: [Node]
  mig-*.product:
    description: Model of the GPU with the profile.
    type: string
    carriers: [label]
    kinds: [Node]
  mig-*.replicas:
    description: Shares into which each MIG device of the profile is divided.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.sharing-strategy:
    description: How Pods share a MIG device of the profile.
    type: enum
    values: [none, mps, time-slicing]
    carriers: [label]
    kinds: [Node]
  mig-*.multiprocessors:
    description: Multiprocessors of one MIG device of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.slices.gi:
    description: GPU instance slices of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.slices.ci:
    description: Compute instance slices of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.engines.copy:
    description: Copy engines of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.engines.decoder:
    description: Video decoders of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.engines.encoder:
    description: Video encoders of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.engines.jpeg:
    description: JPEG engines of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mig-*.engines.ofa:
    description: Optical flow engines of the profile.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  mps.capable:
    description: The GPUs are set up for the Multi-Process Service.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  vgpu.present:
    description: The Node's GPUs are virtual.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  vgpu.host-driver-version:
    description: Version of the hypervisor's vGPU driver.
    type: string
    carriers: [label]
    kinds: [Node]
  vgpu.host-driver-branch:
    description: Branch of the hypervisor's vGPU driver.
    type: string
    carriers: [label]
    kinds: [Node]
  gpu.present:
    description: The Node has an NVIDIA GPU.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    examples: ['true']
    carriers: [label]
  cc.capable:
    description: The Node can run confidential workloads on its GPUs.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  device-plugin.config:
    description: Named configuration that the device plugin uses on the Node.
    type: string
    carriers: [label]
  mig.config:
    description: Named MIG layout that the Node should have.
    type: string
    examples: [all-1g.10gb]
    carriers: [label]
  gpu.workload.config:
    description: Whether the GPUs serve containers or virtual machines.
    type: enum
    values: [container, vm-passthrough, vm-vgpu]
    carriers: [label]
  gpu.deploy.operands:
    description: When false, the operator runs nothing on the Node.
    type: boolean
    trueValues: ['true', 'True']
    falseValues: ['false']
    carriers: [label]
  gpu.deploy.*:
    description: The operator runs the component in the key where this is true; other text pauses it.
    type: string
    examples: ['true', 'false']
    carriers: [label]
  gpu-driver-upgrade-state:
    description: Step that the Node's driver upgrade has reached.
    type: string
    carriers: [label]
  gpu-operator.driver.owner:
    description: NVIDIADriver that manages the Node's driver.
    type: string
    carriers: [label]
  precompiled:
    description: The driver in use was compiled in advance.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [label]
  gpu-driver-upgrade-enabled:
    description: The operator upgrades the Node's driver.
    type: boolean
    trueValues: ['true']
    falseValues: ['false', 'False']
    carriers: [annotation]
  last-applied-hash:
    description: Hash by which the operator notices that an object must be updated.
    type: string
    carriers: [annotation]
