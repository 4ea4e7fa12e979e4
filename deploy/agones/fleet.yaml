# Servers that each hold many rooms. Build deploy/Dockerfile, push it to your registry, and put its
# name in `image`.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: pacman
spec:
  # No `replicas`: the autoscaler sets it, and each `kubectl apply` would reset it.
  scheduling: Packed
  # Marks servers that are in use after an update or a scale-down. They get no more allocations,
  # and shut down once empty.
  allocationOverflow:
    labels: {pacman-current: "false"}
  template:
    metadata:
      labels: {pacman-current: "true"}
    spec:
      # A server drains on SIGTERM, within the ten minutes that node scale-downs allow.
      eviction: {safe: Always}
      ports:
        - name: game
          portPolicy: Dynamic
          protocol: TCPUDP  # One number for both; TCP serves browsers.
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
              image: pacman-server:2.0.0
              env:
                - {name: PACMAN_AGONES, value: "true"}
                - {name: PACMAN_MAX_ROOMS, value: "100"}
                - {name: PACMAN_DRAIN, value: "300"}
                - {name: PACMAN_DATA_DIR, value: /data}
                - {name: PACMAN_HTTP, value: "0.0.0.0:9256"}  # The sidecar has 8080.
                - {name: PACMAN_LOG_FORMAT, value: json}  # Results outlive a pod only in its log.
                - {name: PACMAN_BANS_FILE, value: /etc/pacman/bans.txt}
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
                # No subPath, or edits of the ConfigMap would not reach running pods.
                - {name: bans, mountPath: /etc/pacman, readOnly: true}
          volumes:
            - name: data
              emptyDir: {}
            # Pods reuse addresses and ports, so they share one key, or players would be warned of
            # a changed one. Take it from any server's data folder:
            #   kubectl create secret generic pacman-key --from-file=server.key
            - name: key
              secret: {secretName: pacman-key}
            # One key, address or IPv6 /64 a line. It may be empty:
            #   kubectl create configmap pacman-bans --from-file=bans.txt
            - name: bans
              configMap: {name: pacman-bans}
