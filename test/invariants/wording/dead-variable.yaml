claim: The inventory sets no variable that only other builds read.
findings:
  - cause: no-longer-read
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: dead-variable
    line: 7
    message: this build does not read openshift_master_cluster_method; the last that did is 3.8.18-1
    remedy: Remove it.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_master_cluster_method
    why: The installer has dropped the variable, and does not refuse it.
  - cause: no-longer-read
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: dead-variable
    line: 7
    message: this build does not read openshift_service_catalog_image_version; the last that did is 3.10.0-0.50.0
    remedy: Remove it. The nearest name that this build reads is openshift_service_catalog_image.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_service_catalog_image_version
    why: The installer has dropped the variable, and does not refuse it.
  - cause: not-yet-read
    file: hosts
    host: m.example.com
    hosts:
      - m.example.com
    id: dead-variable
    line: 7
    message: this build does not read openshift_cluster_monitoring_operator_prometheus_storage_class_name; the first that does is 3.11.30-1
    remedy: Use 3.11.30-1, or remove the variable.
    severity: warning
    symptom: The run goes on as if the line were not there.
    variable: openshift_cluster_monitoring_operator_prometheus_storage_class_name
    why: The variable is newer than the installer.
severity: warning
