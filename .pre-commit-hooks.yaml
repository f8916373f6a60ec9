# The hooks check the whole graph, so they take no file names, and run even for
# a commit that only deletes. Without `verbose`, warnings would go unseen.
# The stages have their old names, which every version of pre-commit takes.
- id: inclint
  name: inclint
  description: Checks include hygiene with the inclint on PATH
  entry: tools/hooks/run
  language: script
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [commit, merge-commit, push, manual]
- id: inclint-build
  name: inclint
  description: Checks include hygiene with an inclint built on first use
  entry: tools/hooks/build-and-run
  language: script
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [commit, merge-commit, push, manual]
- id: inclint-wheel
  name: inclint
  description: Checks include hygiene with the wheel that additional_dependencies names
  entry: inclint-hook
  language: python
  pass_filenames: false
  always_run: true
  verbose: true
  stages: [commit, merge-commit, push, manual]
