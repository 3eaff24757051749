# Public TLS for both ports, ended at a Gateway API gateway. Set its class in gateway.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../base
  - gateway.yaml
configMapGenerator:
  - name: cardwright
    behavior: merge
    literals:
      # Set this to the addresses of your gateway's pods.
      - CARDWRIGHT_TRUSTED_PROXIES=10.0.0.0/8
