# The gateway, with what Envoy Gateway needs besides. Set its class in ../gateway/gateway.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../gateway
  - policy.yaml
