image:
  # Build the Dockerfile, push the image where your cluster can pull it, and name it here.
  repository: labeltype
  # Defaults to the chart's appVersion.
  tag: ''
  pullPolicy: IfNotPresent
  pullSecrets: []

registry:
  # Turn off in clusters that only run an agent, and set agent.registryUrl.
  enabled: true
  replicas: 2
  # Existing Secrets.
  databaseUrl: { secret: labeltype, key: database-url }
  adminToken: { secret: labeltype, key: admin-token }
  publicRead: false
  # all | none
  catalog: all
  # A kubernetes.io/tls Secret. With it, the registry serves HTTPS.
  tlsSecret: ''
  extraEnv: []
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 1Gi }
  nodeSelector: {}
  tolerations: []

agent:
  enabled: true
  # Each replica watches the whole cluster and exports the same series.
  replicas: 1
  # Defaults to the registry of this release.
  registryUrl: ''
  # A Secret whose ca.crt signed the registry's certificate, if no public authority did.
  registryCaSecret: ''
  # An existing Secret with a reader's token; a reporter's if `source` is set.
  token: { secret: labeltype-agent, key: token }
  # The name under which this cluster reports its usage. Empty reports nothing.
  source: ''
  # Deny errors. Otherwise they are warnings.
  enforce: false
  # Remove deprecated and retired names when the new one is added.
  removeOldKeys: false
  maxSeries: 100000
  # What the agent watches and the webhooks see. It is granted list and watch on these alone.
  kinds:
    - nodes
    - namespaces
    - pods
    - services
    - persistentvolumes
    - persistentvolumeclaims
    - deployments.apps
    - replicasets.apps
    - statefulsets.apps
    - daemonsets.apps
    - jobs.batch
    - cronjobs.batch
    - horizontalpodautoscalers.autoscaling
    - ingresses.networking.k8s.io
    - networkpolicies.networking.k8s.io
    - poddisruptionbudgets.policy
    - storageclasses.storage.k8s.io
    - scaledobjects.keda.sh
    - scaledjobs.keda.sh
    - nodepools.karpenter.sh
  # Holds the last snapshot. An emptyDir outlives a container; a claim also outlives the Pod.
  cacheVolume: {}
  extraEnv: []
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 768Mi }
  nodeSelector: {}
  tolerations: []

webhooks:
  validate: true
  mutate: true
  failurePolicy: Ignore
  timeoutSeconds: 3
  # With failurePolicy Fail the release's own namespace is skipped too, so that the agent can start.
  skipNamespaces: [kube-system]
  # Let cert-manager issue and renew the certificate. Choose this with Argo CD or `helm template`,
  # which cannot look up the certificate of the last install and would make a new one each time.
  certManager: false

scheduler:
  # A second kube-scheduler that consults the agent. The mutating webhook hands it the Pods
  # annotated labeltype/node-selector; all others stay with the default scheduler. While the agent is
  # away, such a Pod is refused unless it names its scheduler itself.
  enabled: false
  name: labeltype
  image:
    repository: registry.k8s.io/kube-scheduler
    # Defaults to the cluster's version.
    tag: ''
  resources:
    requests: { cpu: 100m, memory: 128Mi }
  nodeSelector: {}
  tolerations: []

# A ServiceMonitor for the agent. Needs the Prometheus Operator.
serviceMonitor:
  enabled: false
  labels: {}
