apiVersion: v2
name: labeltype
description: The labeltype registry, and the agent that brings its types into a cluster
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.28.0-0'
