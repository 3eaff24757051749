apiVersion: networking.gke.io/v1
kind: GCPBackendPolicy
metadata:
  name: cardwright
spec:
  targetRef: {group: "", kind: Service, name: cardwright}
  default:
    timeoutSec: 86400 # by default a watch is cut after 30 seconds
---
# The balancer does not read the pods' probes, and its own would ask the gRPC port for a page.
apiVersion: networking.gke.io/v1
kind: HealthCheckPolicy
metadata:
  name: cardwright
spec:
  targetRef: {group: "", kind: Service, name: cardwright}
  default:
    config:
      type: HTTP
      httpHealthCheck: {portSpecification: USE_FIXED_PORT, port: 8080, requestPath: /readyz}
