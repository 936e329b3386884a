master.example.com: { hostname: master, fqdn: master.example.com, ip: 10.0.3.15 }
