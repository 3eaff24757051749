# The gateway, as Google's load balancer.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../gateway
  - policies.yaml
configMapGenerator:
  - name: cardwright
    behavior: merge
    literals:
      # Google's proxies. Add the gateway's own address, which they append to X-Forwarded-For.
      - CARDWRIGHT_TRUSTED_PROXIES=35.191.0.0/16,130.211.0.0/22
patches:
  - target: {kind: Gateway}
    patch: |
      - {op: replace, path: /spec/gatewayClassName, value: gke-l7-global-external-managed}
  # GKE rejects a route that has timeouts. The backend's policy sets one instead.
  - target: {kind: HTTPRoute, name: cardwright}
    patch: |
      - {op: remove, path: /spec/rules/1/timeouts}
  - target: {kind: HTTPRoute, name: cardwright-grpc}
    patch: |
      - {op: remove, path: /spec/rules/0/timeouts}
