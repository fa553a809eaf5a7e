- id: ci-guard
  name: ci-guard
  description: Stops a commit whose staged files hold a secret. Needs Node.js 20.19 or later on PATH.
  entry: dist/cli.js scan --staged
  language: script
  pass_filenames: false
  always_run: true
  # No stages: releases before 3.2 refuse the name "pre-commit", and those from 4.0 warn of "commit".
