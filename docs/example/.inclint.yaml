# A small project with one of each of the four main faults.
version: 1
layers:
  - ui
  - core
  - include
forbid:
  - {from: include, to: "<iostream>", reason: it adds a static initialiser to every user}
limits:
  - {max-fan-out: 4}
