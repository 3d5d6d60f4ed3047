# Helm 4 takes post-renderers only as plugins. This one runs the labeltype on your PATH.
apiVersion: v1
name: labeltype
version: 0.1.0
type: postrenderer/v1
runtime: subprocess
runtimeConfig:
  platformCommand:
    - command: labeltype
      args: [render]
