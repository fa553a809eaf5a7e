name: Audit a repository

# It sets no permissions, so it has the caller's. Asking for more than those would stop the run.
on:
  workflow_call:
    inputs:
      path: { type: string, default: '.', description: The folder to audit. }
      fail-on: { type: string, default: error, description: 'One of error, warn or never.' }
      auditors: { type: string, default: '', description: The auditors to run; all of them by default. }
      scope: { type: string, default: auto, description: 'One of auto, new or all.' }
      policy: { type: string, default: '', description: "An organisation's policy, as JSON or as a path." }
      privacy: { type: boolean, default: false, description: Report personal data whatever the config says. }
      comment: { type: boolean, default: false, description: Keep a summary comment on the pull request. }
      suggest: { type: boolean, default: false, description: Post safe fixes as review suggestions. }
      sarif-file: { type: string, default: '', description: Write SARIF under this name and keep it as an artifact. }
      report-file: { type: string, default: '', description: The same for the JSON report. }
      upload-sarif: { type: boolean, default: false, description: Send the findings to code scanning. }
      online:
        { type: boolean, default: false, description: 'Ask GitHub about everything, not only what a change adds.' }
      offline: { type: boolean, default: false, description: Ask GitHub about nothing. }
      advisories: { type: string, default: '', description: A zip or a folder of OSV records in the repository. }
      artifact-name: { type: string, default: ci-guard, description: The artifact that holds those files. }
      runs-on: { type: string, default: ubuntu-latest, description: 'A runner label, or a JSON list of labels.' }
      action-repository:
        {
          type: string,
          default: '',
          description: "Where ci-guard is, on a server that does not tell a job its workflow's repository.",
        }
      action-ref: { type: string, default: '', description: The commit that goes with action-repository. }
    secrets:
      identifiers: { required: false, description: 'Owner identifiers, one a line.' }
      token: { required: false, description: "The Action's github-token; the job's own by default." }
      action-token: { required: false, description: Reads a private copy of ci-guard. }
    outputs:
      errors: { value: '${{ jobs.audit.outputs.errors }}', description: The number of errors that count. }
      warnings: { value: '${{ jobs.audit.outputs.warnings }}', description: The number of warnings that count. }
      findings: { value: '${{ jobs.audit.outputs.findings }}', description: The number of findings that count. }
      existing: { value: '${{ jobs.audit.outputs.existing }}', description: The number that were already there. }

jobs:
  audit:
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 30
    outputs:
      errors: ${{ steps.audit.outputs.errors }}
      warnings: ${{ steps.audit.outputs.warnings }}
      findings: ${{ steps.audit.outputs.findings }}
      existing: ${{ steps.audit.outputs.existing }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false

      # With no repository named, the next step would check out the caller's code, and the one after would run it.
      - name: Find this workflow's own commit
        id: own
        shell: bash
        env:
          # ci-guard:ignore workflow/obfuscation -- older linters and servers do not know this field of `job`
          REPOSITORY: ${{ inputs.action-repository || fromJSON(toJSON(job)).workflow_repository }}
          # ci-guard:ignore workflow/obfuscation -- nor this one
          REF: ${{ inputs.action-ref || fromJSON(toJSON(job)).workflow_sha }}
        run: |
          if [ -z "$REPOSITORY" ] || [ -z "$REF" ]; then
            echo '::error::This server does not say where the workflow came from. Pass action-repository and action-ref.'
            exit 2
          fi
          if [ -e .ci-guard-action ] || [ -L .ci-guard-action ]; then
            echo '::error::The repository holds .ci-guard-action, which is where the Action must go.'
            exit 2
          fi
          printf 'repository=%s\nref=%s\n' "$REPOSITORY" "$REF" >>"$GITHUB_OUTPUT"

      # The audit does not enter a nested repository.
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ steps.own.outputs.repository }}
          ref: ${{ steps.own.outputs.ref }}
          token: ${{ secrets.action-token || github.token }}
          path: .ci-guard-action
          persist-credentials: false

      - id: audit
        uses: ./.ci-guard-action
        with:
          path: ${{ inputs.path }}
          fail-on: ${{ inputs.fail-on }}
          auditors: ${{ inputs.auditors }}
          scope: ${{ inputs.scope }}
          policy: ${{ inputs.policy }}
          privacy: ${{ inputs.privacy && 'true' || '' }}
          identifiers: ${{ secrets.identifiers }}
          comment: ${{ inputs.comment }}
          suggest: ${{ inputs.suggest }}
          sarif-file: ${{ inputs.sarif-file }}
          report-file: ${{ inputs.report-file }}
          upload-sarif: ${{ inputs.upload-sarif }}
          online: ${{ inputs.offline && 'false' || inputs.online && 'true' || 'auto' }}
          advisories: ${{ inputs.advisories }}
          github-token: ${{ secrets.token || github.token }}

      - if: ${{ !cancelled() && steps.audit.outputs.findings != '' && (inputs.sarif-file || inputs.report-file) }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ${{ inputs.artifact-name }}
          path: |
            ${{ inputs.sarif-file }}
            ${{ inputs.report-file }}
