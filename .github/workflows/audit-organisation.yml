name: Audit an organisation

# Call it from a private repository: its logs and artifacts list the weaknesses of every repository.
on:
  workflow_call:
    inputs:
      organisation: { type: string, default: '', description: "The organisation to audit; the caller's by default." }
      client-id: { type: string, required: true, description: A GitHub App that may read the repositories' contents. }
      shards: { type: number, default: 4, description: 'How many jobs share the work, from 1 to 256.' }
      fail-on: { type: string, default: never, description: 'One of error, warn or never.' }
      auditors: { type: string, default: '', description: 'The auditors to run, separated by commas; all by default.' }
      policy: { type: string, default: '', description: "The organisation's policy, as JSON." }
      include-archived: { type: boolean, default: false, description: Also audit archived repositories. }
      include-forks: { type: boolean, default: false, description: Also audit forks. }
      history: { type: boolean, default: false, description: Also search every commit for secrets. }
      previous: { type: boolean, default: true, description: Compare with the last run's report and reuse its results. }
      runs-on: { type: string, default: ubuntu-latest, description: 'A runner label, or a JSON list of labels.' }
      action-repository:
        {
          type: string,
          default: '',
          description: "Where ci-guard is, on a server that does not tell a job its workflow's repository.",
        }
      action-ref: { type: string, default: '', description: The commit that goes with action-repository. }
    secrets:
      private-key: { required: true, description: "The GitHub App's private key." }
      action-token: { required: false, description: Reads a private copy of ci-guard. }

defaults:
  run:
    shell: bash

jobs:
  # It has the caller's permissions. Asking for `actions: read` here would stop the run of a caller that lacks it.
  plan:
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 5
    outputs:
      shards: ${{ steps.plan.outputs.shards }}
      repository: ${{ steps.plan.outputs.repository }}
      ref: ${{ steps.plan.outputs.ref }}
      previous: ${{ steps.previous.outputs.run }}
    steps:
      - id: plan
        env:
          SHARDS: ${{ inputs.shards }}
          # ci-guard:ignore workflow/obfuscation -- older linters and servers do not know this field of `job`
          REPOSITORY: ${{ inputs.action-repository || fromJSON(toJSON(job)).workflow_repository }}
          # ci-guard:ignore workflow/obfuscation -- nor this one
          REF: ${{ inputs.action-ref || fromJSON(toJSON(job)).workflow_sha }}
        run: |
          if [ -z "$REPOSITORY" ] || [ -z "$REF" ]; then
            echo '::error::This server does not say where the workflow came from. Pass action-repository and action-ref.'
            exit 2
          fi
          if ! [[ $SHARDS =~ ^[1-9][0-9]{0,2}$ ]] || ((SHARDS > 256)); then
            echo '::error::shards must be a whole number from 1 to 256.'
            exit 2
          fi
          printf 'shards=[%s]\nrepository=%s\nref=%s\n' "$(seq "$SHARDS" | paste -sd, -)" "$REPOSITORY" "$REF" >>"$GITHUB_OUTPUT"
      - name: Find the last report
        id: previous
        if: inputs.previous
        uses: actions/github-script@ed597411d8f924073f98dfc5c65a23a2325f34cd # v8.0.0
        with:
          script: |
            const { actions } = github.rest;
            try {
              const { data: own } = await actions.getWorkflowRun({ ...context.repo, run_id: context.runId });
              const filter = { workflow_id: own.workflow_id, branch: own.head_branch, status: 'completed', per_page: 50 };
              const { data } = await actions.listWorkflowRuns({ ...context.repo, ...filter });
              // A pull request could upload a report that calls every repository clean, and its results would be reused.
              const trusted = data.workflow_runs.filter(
                (run) => run.head_repository?.id === own.repository.id && !run.event.startsWith('pull_request'),
              );
              for (const { id } of trusted) {
                const wanted = { run_id: id, name: 'ci-guard-organisation' };
                const { artifacts } = (await actions.listWorkflowRunArtifacts({ ...context.repo, ...wanted })).data;
                if (artifacts.some(({ expired }) => !expired)) return core.setOutput('run', id);
              }
              core.notice('No earlier run has a report, so nothing is shown as new or fixed.');
            } catch (error) {
              if (error.status !== 403 && error.status !== 404) throw error;
              core.warning('The last report cannot be read. Give the calling job `actions: read`, or set `previous: false`.');
            }
      - if: steps.previous.outputs.run
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ci-guard-organisation
          run-id: ${{ steps.previous.outputs.run }}
          github-token: ${{ github.token }}
          path: previous
      # The shards can read an artifact of this run with no permission.
      - if: steps.previous.outputs.run
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ci-guard-previous
          path: previous/report.json
          if-no-files-found: error
          retention-days: 1

  audit:
    needs: plan
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: ${{ fromJSON(needs.plan.outputs.shards) }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    # An App's token lasts an hour. A shard that needs longer needs more shards.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ needs.plan.outputs.repository }}
          ref: ${{ needs.plan.outputs.ref }}
          token: ${{ secrets.action-token || github.token }}
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      # ci-guard:ignore workflow/broad-app-token -- it must read every repository, and can only read
      - id: app
        uses: actions/create-github-app-token@1b10c78c7865c340bc4f6099eb2f838309f1e8c3 # v3.1.1
        with:
          client-id: ${{ inputs.client-id }}
          private-key: ${{ secrets.private-key }}
          owner: ${{ inputs.organisation || github.repository_owner }}
          permission-contents: read
      - if: needs.plan.outputs.previous
        uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: ci-guard-previous
          path: previous
      # Each shard has a token of its own, but all need one key. The step that reads the repositories gets only this digest.
      - name: Derive the key that matches credentials
        id: key
        env:
          PRIVATE_KEY: ${{ secrets.private-key }}
        run: |
          key=$(node -p 'require("node:crypto").createHmac("sha256", process.env.PRIVATE_KEY).update("ci-guard org").digest("hex")')
          echo "::add-mask::$key"
          echo "key=$key" >>"$GITHUB_OUTPUT"
      - name: Audit this shard
        env:
          CI_GUARD_ORG_KEY: ${{ steps.key.outputs.key }}
          GITHUB_TOKEN: ${{ steps.app.outputs.token }}
          ORGANISATION: ${{ inputs.organisation || github.repository_owner }}
          SHARD: ${{ matrix.shard }}
          SHARDS: ${{ inputs.shards }}
          AUDITORS: ${{ inputs.auditors }}
          POLICY: ${{ inputs.policy }}
          ARCHIVED: ${{ inputs.include-archived && '--include-archived' || '' }}
          FORKS: ${{ inputs.include-forks && '--include-forks' || '' }}
          HISTORY: ${{ inputs.history && '--history' || '' }}
          PREVIOUS: ${{ needs.plan.outputs.previous && 'previous/report.json' || '' }}
        run: >-
          node dist/cli.js org "$ORGANISATION" --shard "$SHARD/$SHARDS" --fail-on never --output "shard-$SHARD.json"
          ${AUDITORS:+--auditor "$AUDITORS"} ${POLICY:+--policy "$POLICY"} ${ARCHIVED:+"$ARCHIVED"} ${FORKS:+"$FORKS"}
          ${HISTORY:+"$HISTORY"} ${PREVIOUS:+--previous "$PREVIOUS"}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ci-guard-shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json
          retention-days: 1

  merge:
    needs: [plan, audit]
    permissions:
      contents: read
    if: ${{ !cancelled() && needs.plan.result == 'success' }}
    runs-on: ${{ startsWith(inputs.runs-on, '[') && fromJSON(inputs.runs-on) || inputs.runs-on }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          repository: ${{ needs.plan.outputs.repository }}
          ref: ${{ needs.plan.outputs.ref }}
          token: ${{ secrets.action-token || github.token }}
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          pattern: ci-guard-shard-*
          merge-multiple: true
          path: shards
      # Every form is written before a gap or a finding fails the job.
      - name: Join the shards
        env:
          FAIL_ON: ${{ inputs.fail-on }}
        run: |
          status=0
          for form in json:report.json html:report.html markdown:summary.md; do
            node dist/cli.js merge shards/*.json --fail-on "$FAIL_ON" --format "${form%:*}" --output "${form#*:}" || status=$?
          done
          if [ -f summary.md ]; then cat summary.md >>"$GITHUB_STEP_SUMMARY"; fi
          exit "$status"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: ci-guard-organisation
          path: |
            report.json
            report.html
