name: Release

on:
  push:
    tags: ['v[0-9]+.[0-9]+.[0-9]+']

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Check that the tag names this version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli.js --version)"
      - name: Run the tests, and check that dist/ matches the source
        run: bash .ci/run
        env:
          FRESH_PROCESSES: 1

  # No dependency is installed where a publishing token can be had: dist/ is already built.
  publish:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    environment: npm
    permissions:
      contents: read
      id-token: write
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: Record where the package comes from, for provenance and for `ci-guard init`
        run: npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "gitHead=$GITHUB_SHA"
      - run: npm publish --provenance --access public --ignore-scripts

  release:
    needs: publish
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - name: Move the major tag
        run: |
          major=${GITHUB_REF_NAME%%.*}
          if gh api --silent "repos/$GH_REPO/git/ref/tags/$major"; then
            gh api --silent --method PATCH "repos/$GH_REPO/git/refs/tags/$major" -f "sha=$GITHUB_SHA" -F force=true
          else
            gh api --silent "repos/$GH_REPO/git/refs" -f "ref=refs/tags/$major" -f "sha=$GITHUB_SHA"
          fi
