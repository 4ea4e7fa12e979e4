# Servers that each hold many rooms. Build deploy/Dockerfile, push it to your registry, and put its
# name in `image`.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: pacman
spec:
  replicas: 2
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: UDP
          containerPort: 7256
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      counters:
        rooms:
          count: 0
          capacity: 100  # The same as PACMAN_MAX_ROOMS.
      template:
        spec:
          terminationGracePeriodSeconds: 310  # A little over PACMAN_DRAIN.
          # Otherwise a Service named "pacman" would set PACMAN_PORT.
          enableServiceLinks: false
          containers:
            - name: pacman-server
              image: pacman-server:1.0.0
              env:
                - {name: PACMAN_AGONES, value: "true"}
                - {name: PACMAN_MAX_ROOMS, value: "100"}
                - {name: PACMAN_DRAIN, value: "300"}
                - {name: PACMAN_DATA_DIR, value: /data}
                - {name: PACMAN_HTTP, value: "0.0.0.0:9256"}  # The sidecar has 8080.
                - {name: PACMAN_LOG_FORMAT, value: json}
              resources:
                requests: {cpu: 500m, memory: 128Mi}
                limits: {memory: 256Mi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true}
          volumes:
            - name: data
              emptyDir: {}
            # Pods reuse addresses and ports, so they share one key, or players would be warned of
            # a changed one. Take it from any server's data folder:
            #   kubectl create secret generic pacman-key --from-file=server.key
            - name: key
              secret: {secretName: pacman-key}
