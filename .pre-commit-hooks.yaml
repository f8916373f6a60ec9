# The hooks check the whole graph, so they take no file names, and run even for
# a commit that only deletes. Without `verbose`, warnings would go unseen.
- id: inclint
  name: inclint
  description: Checks include hygiene with the inclint on PATH
  entry: inclint-hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
- id: inclint-build
  name: inclint
  description: Checks include hygiene with an inclint built on first use
  entry: inclint-hook-build
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
- id: inclint-wheel
  name: inclint
  description: Checks include hygiene with the wheel that additional_dependencies names
  entry: inclint-hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
