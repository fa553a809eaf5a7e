name: Update the advisory tables

on:
  schedule:
    - cron: '23 5 * * 1'
  workflow_dispatch:

permissions: {}

concurrency:
  group: update-tables

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    outputs:
      changed: ${{ steps.tables.outputs.changed }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - id: tables
        name: Update the tables, before any dependency is installed
        env:
          GITHUB_TOKEN: ${{ github.token }}
        run: |
          mkdir "$RUNNER_TEMP/proposal"
          node scripts/update-tables.js > "$RUNNER_TEMP/proposal/changes.md"
          if [ -s "$RUNNER_TEMP/proposal/changes.md" ]; then echo changed=true >> "$GITHUB_OUTPUT"; fi
      - if: steps.tables.outputs.changed
        name: Rebuild dist/ and the docs
        run: |
          npm ci --ignore-scripts
          npm run bundle
          npm run docs
          git add --all
          git diff --cached --binary --no-renames > "$RUNNER_TEMP/proposal/changes.patch"
      - if: steps.tables.outputs.changed
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal
          retention-days: 7

  # The token that can write is in a job that runs no code of the project or of its dependencies.
  propose:
    needs: build
    if: needs.build.outputs.changed
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: proposal
          path: ${{ runner.temp }}/proposal
      - name: Commit the tables and what is built from them
        run: |
          git apply --cached --include='dist/*' --include='docs/rules/*' \
            --include=src/knowledge/hijacked-releases.ts --include=src/auditors/workflows/data/advisories.ts \
            "$RUNNER_TEMP/proposal/changes.patch"
          git -c user.name='github-actions[bot]' -c user.email='41898282+github-actions[bot]@users.noreply.github.com' \
            commit --message 'Update the advisory tables'
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          branch="update-tables-$GITHUB_RUN_ID-$GITHUB_RUN_ATTEMPT"
          gh auth setup-git
          git push origin "HEAD:refs/heads/$branch"
          # A pull request's body holds 65,536 characters.
          {
            echo 'Drop the packages that are not widely used; see docs/contributing/releasing.md. A long list is cut here, and whole in the artifact of the run.'
            echo
            head -c 60000 "$RUNNER_TEMP/proposal/changes.md"
          } | gh pr create --base "$GITHUB_REF_NAME" --head "$branch" --title 'Update the advisory tables' --body-file -
