# The service inside a cluster. It needs a Secret named cardwright: see docs/operating.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
  - pairs: {app.kubernetes.io/name: cardwright}
    includeSelectors: true
resources:
  - deployment.yaml
  - service.yaml
  - scaling.yaml
images:
  - name: cardwright
    newName: registry.example.com/cardwright
    newTag: 1.2.0
configMapGenerator:
  - name: cardwright
    literals:
      # One worker a pod: the autoscaler adds pods.
      - CARDWRIGHT_WORKERS=1
