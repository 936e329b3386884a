master.example.com: { hostname: master.example.com, ip: 172.30.4.10 }
node1.example.com: { hostname: node1.example.com, ip: 172.30.4.11 }
