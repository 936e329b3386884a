name: factsim
on: [push, pull_request]
permissions: { contents: read }
jobs:
  playbooks:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20 }
      - uses: mamba-org/setup-micromamba@v2
      - name: Set up Ansible 2.6
        working-directory: ${{ runner.temp }}
        run: |
          micromamba create -y -p ./ansible-env -c conda-forge python=2.7 'jinja2<2.11' pyyaml ipaddress pyopenssl setuptools
          micromamba install -y -p ./ansible-env $(micromamba search -c conda-forge ansible=2.6.5=py27_0 | awk '$1 == "URL" {print $2}')
          echo "FACTSIM_ANSIBLE_PLAYBOOK=$PWD/ansible-env/bin/ansible-playbook" >> "$GITHUB_ENV"
      - run: npm install --no-save ./factsim-0.1.0.tgz
      - run: npx factsim test --installer . --reporter github --junit report.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with: { name: factsim-report, path: report.xml }
