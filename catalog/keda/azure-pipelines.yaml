namespace: azure-pipelines.triggers.keda.sh
description: Scales on the jobs that wait for an Azure Pipelines agent pool.
upstream: KEDA v2.20.2
keys:
  organizationURL:
    type: string
    satisfiedBy: [organizationURLFromEnv]
    description: URL of the Azure DevOps organization, with no slash at the end.
  organizationURLFromEnv:
    type: string
    description: Variable of the workload that holds organizationURL.
  personalAccessTokenFromEnv:
    type: string
    description: Variable of the workload that holds a personal access token.
  parent: { type: string, description: Counts only the jobs that this template agent could run. }
  demands:
    type: list
    items: string
    trim: false
    description: Capabilities of the agents, matched with each job's demands. Spaces are not trimmed.
    examples: ['maven,docker']
  poolName: { type: string, description: Agent pool to watch. Give this or poolID. }
  poolID:
    type: integer
    dialect: json
    description: Number of the agent pool, read when there is no poolName.
  targetPipelinesQueueLength:
    type: integer
    dialect: json
    default: 1
    description: Jobs for each replica.
  activationTargetPipelinesQueueLength:
    type: integer
    dialect: json
    default: 0
    description: The trigger is active only above this job count.
  jobsToFetch:
    type: integer
    dialect: json
    default: 250
    description: Most jobs to ask for. Cannot be combined with parent or fetchUnfinishedJobsOnly.
  fetchUnfinishedJobsOnly:
    type: boolean
    default: false
    description: Asks only for jobs that are waiting or running.
  requireAllDemands:
    type: boolean
    default: false
    description: Counts a job only if its demands are exactly those listed.
  requireAllDemandsAndIgnoreOthers:
    type: boolean
    default: false
    description: Counts a job if it has all listed demands, whatever else it asks.
  caseInsensitiveDemandsProcessing:
    type: boolean
    default: false
    description: Ignores case when matching demands.
