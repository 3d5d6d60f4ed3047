apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: {{ .Release.Name }}
spec:
  scaleTargetRef:
    name: {{ .Release.Name }}
  triggers:
    {{- range .Values.triggers }}
    - type: {{ .type }}
      metadata:
        {{- if $.Values.useHelper }}
        {{- include "labeltype.trigger" . | nindent 8 }}
        {{- else }}
        {{- toYaml .metadata | nindent 8 }}
        {{- end }}
    {{- end }}
