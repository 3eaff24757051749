# TLS for both ports, ended in the pods themselves.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../base
configMapGenerator:
  - name: cardwright
    behavior: merge
    literals:
      - CARDWRIGHT_TLS_CERT=/tls/tls.crt
      - CARDWRIGHT_TLS_KEY=/tls/tls.key
patches:
  - path: pods.yaml
  - target: {kind: Service}
    patch: |
      - {op: remove, path: /spec/ports/1/appProtocol}
