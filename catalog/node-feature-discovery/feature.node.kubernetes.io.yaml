namespace: feature.node.kubernetes.io
description: Hardware and system features of a Node.
upstream: Node Feature Discovery v0.19.0
unknownKeys: allow
keys:
  cpu-cpuid.*:
    description: The processor has the capability in the key.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    examples: ['true']
    carriers: [label]
    kinds: [Node]
  cpu-cpuid.AVX10_VERSION:
    description: Version of AVX10 that the processor has.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  cpu-model.vendor_id:
    description: Maker of the processor.
    type: string
    examples: [Intel, AMD]
    carriers: [label]
    kinds: [Node]
  cpu-model.family:
    description: Family number of the processor.
    type: integer
    examples: ['6']
    carriers: [label]
    kinds: [Node]
  cpu-model.id:
    description: Model number of the processor.
    type: integer
    carriers: [label]
    kinds: [Node]
  cpu-hardware_multithreading:
    description: A core runs more than one thread.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-coprocessor.nx_gzip:
    description: The Power processor can accelerate gzip.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-power.sst_bf.enabled:
    description: Intel Speed Select raises the base frequency of some cores.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-pstate.status:
    description: Mode of Intel's P-state driver.
    type: string
    examples: [active, passive]
    carriers: [label]
    kinds: [Node]
  cpu-pstate.turbo:
    description: Turbo frequencies are on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-pstate.scaling_governor:
    description: Governor that sets the frequency.
    type: string
    examples: [performance, powersave]
    carriers: [label]
    kinds: [Node]
  cpu-cstate.enabled:
    description: The idle driver uses C-states.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.sgx.enabled:
    description: Intel SGX is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.se.enabled:
    description: IBM Secure Execution is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.tdx.enabled:
    description: The Node can host Intel TDX guests.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.tdx.protected:
    description: The Node is itself an Intel TDX guest.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.sev.enabled:
    description: AMD SEV is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.sev.es.enabled:
    description: AMD SEV with encrypted state is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  cpu-security.sev.snp.enabled:
    description: AMD SEV with secure nested paging is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  kernel-config.*:
    description: The kernel was built with the option in the key, or the option's value.
    type: union
    anyOf: [{ type: boolean, trueValues: ['true'], falseValues: ['false'] }, string]
    carriers: [label]
    kinds: [Node]
  kernel-selinux.enabled:
    description: SELinux is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  kernel-version.full:
    description: Release of the kernel.
    type: version
    examples: [5.15.0-91-generic, 4.18.0-513.el8_9.x86_64]
    carriers: [label]
    kinds: [Node]
  kernel-version.major:
    description: First part of the kernel's version.
    type: integer
    min: 0
    examples: ['6']
    carriers: [label]
    kinds: [Node]
  kernel-version.minor:
    description: Second part of the kernel's version.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  kernel-version.revision:
    description: Third part of the kernel's version; empty if it has only two.
    type: union
    anyOf: [{ type: enum, values: [''] }, integer]
    carriers: [label]
    kinds: [Node]
  memory-numa:
    description: The memory has more than one NUMA node.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  memory-nv.present:
    description: The Node has non-volatile memory modules.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  memory-nv.dax:
    description: Some of that memory is set up for direct access.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  memory-swap.enabled:
    description: Swap is on.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  network-sriov.capable:
    description: A network card supports SR-IOV.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  network-sriov.configured:
    description: SR-IOV virtual functions are set up.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  pci-*.present:
    description: The Node has the PCI device in the key.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    examples: ['true']
    carriers: [label]
    kinds: [Node]
  pci-*.sriov.capable:
    description: The PCI device in the key supports SR-IOV.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  usb-*.present:
    description: The Node has the USB device in the key.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  storage-nonrotationaldisk:
    description: The Node has a solid-state disk.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  system-os_release.ID:
    description: Name of the operating system.
    type: string
    examples: [ubuntu]
    carriers: [label]
    kinds: [Node]
  system-os_release.VERSION_ID:
    description: Version of the operating system, as it spells it.
    type: string
    examples: ['24.04']
    carriers: [label]
    kinds: [Node]
  system-os_release.VERSION_ID.major:
    description: First part of that version.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  system-os_release.VERSION_ID.minor:
    description: Second part of that version.
    type: integer
    min: 0
    carriers: [label]
    kinds: [Node]
  custom-rdma.capable:
    description: A network card supports RDMA.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
  custom-rdma.enabled:
    description: The kernel modules for RDMA are loaded.
    type: boolean
    trueValues: ['true']
    falseValues: ['false']
    carriers: [label]
    kinds: [Node]
