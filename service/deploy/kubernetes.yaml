apiVersion: apps/v1
kind: Deployment
metadata:
  name: arbitre
spec:
  selector:
    matchLabels: {app: arbitre}
  strategy:
    rollingUpdate: {maxUnavailable: 0}
  template:
    metadata:
      labels: {app: arbitre}
    spec:
      automountServiceAccountToken: false
      # With service links, the Service below would set ARBITRE_PORT to tcp://..., and Arbitre would
      # refuse to start.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: arbitre
          image: arbitre:2.0.0 # Push the image to your registry and name it here.
          env:
            # A stopping pod keeps answering until every node has stopped sending it calls.
            - {name: ARBITRE_DRAIN_DELAY, value: "5"}
          ports:
            - {name: http, containerPort: 8000}
          readinessProbe:
            httpGet: {path: /health, port: http}
            periodSeconds: 2
          livenessProbe:
            httpGet: {path: /health, port: http}
            initialDelaySeconds: 10
            timeoutSeconds: 3
          resources:
            requests: {cpu: 500m, memory: 128Mi}
            limits: {cpu: "1", memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: arbitre
spec:
  selector: {app: arbitre}
  ports:
    - {name: http, port: 80, targetPort: http}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: arbitre
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: arbitre}
  minReplicas: 2
  maxReplicas: 10
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 70}
