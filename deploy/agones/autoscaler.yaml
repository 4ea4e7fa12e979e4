# Keeps space for 100 more rooms, on 2 to 50 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: pacman
spec:
  fleetName: pacman
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 100
      minCapacity: 200
      maxCapacity: 5000
  sync:
    type: FixedInterval
    fixedInterval:
      seconds: 15
