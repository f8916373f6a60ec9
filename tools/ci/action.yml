name: inclint
description: Checks the include structure of a C or C++ project
branding: {icon: git-merge, color: blue}

inputs:
  args:
    description: Options and paths for inclint, in which quotes group words
    default: ""
  since:
    description: >-
      Fail only on what this revision does not have. By default a pull request's
      base; empty for all findings
    default: ${{ github.event.pull_request.base.sha }}
  sarif:
    description: Also write all findings, old and new, to this file as SARIF
    default: ""
  working-directory:
    description: Where to run
    default: "."
  package:
    description: >-
      The path or URL of inclint's archive. By default, that of this action's release
    default: ""
  sha256:
    description: The checksum that the archive must have
    default: ""

runs:
  using: node24
  main: action.js
