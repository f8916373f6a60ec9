name: inclint
description: Checks the include structure of a C or C++ project
branding: {icon: git-merge, color: blue}

inputs:
  args:
    description: Options and paths for inclint, quoted as for xargs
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
      The path or URL of inclint's tarball. By default, that of this action's release
    default: ""
  sha256:
    description: The checksum that the tarball must have
    default: ""

runs:
  using: composite
  steps:
    # Inputs go through the environment, so that no shell takes them for code.
    - shell: bash
      run: '"$GITHUB_ACTION_PATH/run-action"'
      env:
        INPUT_ARGS: ${{ inputs.args }}
        INPUT_SINCE: ${{ inputs.since }}
        INPUT_SARIF: ${{ inputs.sarif }}
        INPUT_WORKING_DIRECTORY: ${{ inputs.working-directory }}
        INPUT_PACKAGE: ${{ inputs.package }}
        INPUT_SHA256: ${{ inputs.sha256 }}
        ACTION_REPOSITORY: ${{ github.action_repository }}
