master.example.com: { hostname: master, fqdn: master.example.com, ip: 10.0.3.15 }
node1.example.com: { hostname: node1.example.com, ip: 10.0.3.16 }
node2.example.com: { hostname: node2.example.com, ip: 10.0.3.17, mtu: 9001 }
