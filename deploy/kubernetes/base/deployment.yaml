apiVersion: apps/v1
kind: Deployment
metadata:
  name: cardwright
spec:
  # The autoscaler sets the number of replicas.
  strategy:
    # Two releases must never share a store. Turn clocks stand still while no pod runs.
    type: Recreate
  template:
    metadata:
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      automountServiceAccountToken: false
      # A Service named cardwright would add CARDWRIGHT_* variables of its own.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 30
      securityContext:
        runAsNonRoot: true
        fsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/name: cardwright}
      containers:
        - name: cardwright
          image: cardwright
          envFrom:
            - configMapRef: {name: cardwright}
            - secretRef: {name: cardwright}
          env:
            # Named here so that no pod starts without it, and keeps games in a file of its own.
            - name: CARDWRIGHT_STORE
              valueFrom:
                secretKeyRef: {name: cardwright, key: CARDWRIGHT_STORE}
          ports:
            - {name: http, containerPort: 8080}
            - {name: grpc, containerPort: 50051}
          startupProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 2
            failureThreshold: 300 # an upgrade may first migrate a large store
          readinessProbe:
            httpGet: {path: /readyz, port: http}
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            httpGet: {path: /healthz, port: http}
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # Calls still arrive until every proxy has heard that the pod is going.
            preStop:
              exec: {command: [sleep, "5"]}
          resources:
            requests: {cpu: "1", memory: 384Mi}
            # The second core is for search bots, which run beside the worker.
            limits: {cpu: "2", memory: 768Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: scratch, mountPath: /tmp}
            - {name: data, mountPath: /data}
      volumes:
        - {name: scratch, emptyDir: {sizeLimit: 64Mi}}
        - {name: data, emptyDir: {sizeLimit: 16Mi}}
