apiVersion: v1
kind: List
items:
  - kind: Node
    metadata:
      name: master
      labels: { node-role.kubernetes.io/master: "true", node-role.kubernetes.io/infra: "true" }
    status:
      addresses: [{ type: InternalIP, address: 10.0.3.15 }]
      nodeInfo: { kubeletVersion: v1.11.0+d4cacc0 }
  - kind: Node
    metadata:
      name: node1
      labels: { node-role.kubernetes.io/compute: "true" }
    status:
      addresses: [{ type: InternalIP, address: 10.0.3.16 }]
      nodeInfo: { kubeletVersion: v1.11.0+d4cacc0 }
