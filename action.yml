name: ci-guard repository audit
description: Finds exploitable workflows, leaked secrets, env drift, tampered lockfiles and unsafe MCP servers before a merge.
author: The ci-guard contributors
branding:
  icon: shield
  color: blue

inputs:
  path:
    description: The folder to audit, inside the workspace. By default, the checkout, wherever in the workspace it is.
    default: '.'
  fail-on:
    description: The mildest finding that fails the step. One of error, warn or never.
    default: error
  auditors:
    description: >-
      The auditors to run, separated by commas or lines: workflows, secrets, env-drift, lockfile, agent-config,
      mcp-source, mcp-design. All of them by default.
  scope:
    description: >-
      With new, only what the change adds counts. With all, the whole tree does, under its own config. The default is
      new on pull requests and in a merge queue, and all elsewhere.
    default: auto
  policy:
    description: An organisation's policy, as JSON or as the path of a file.
  privacy:
    description: Whether to report personal data. The config decides by default.
  identifiers:
    description: Owner identifiers that must not appear in the repository, one a line. Pass them from a secret.
  comment:
    description: Whether to keep one summary comment on the pull request. Needs the pull-requests write permission.
    default: 'false'
  suggest:
    description: Whether to post safe fixes as review suggestions. Needs the pull-requests write permission.
    default: 'false'
  sarif-file:
    description: Where to write the findings as SARIF.
  report-file:
    description: Where to write the JSON report.
  upload-sarif:
    description: Whether to send the findings to code scanning. Needs the security-events write permission.
    default: 'false'
  online:
    description: >-
      When to ask GitHub about packages, actions and environments. auto asks only about what a change adds or edits,
      true about everything, and false about nothing.
    default: auto
  advisories:
    description: A zip or a folder of OSV records to check locked packages against, for a runner with no network.
  github-token:
    description: Used to fetch what the checkout lacks, and for every call to the API.
    default: ${{ github.token }}

outputs:
  errors:
    description: The number of errors that count.
  warnings:
    description: The number of warnings that count.
  findings:
    description: The number of findings that count, of all three severities.
  existing:
    description: The number of findings that the base or the baseline already had.

runs:
  using: node24
  main: dist/action.js
