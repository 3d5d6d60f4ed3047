apiVersion: v2
name: build-agents
description: Scales build agents with KEDA, from real lists and numbers.
version: 0.1.0
