# inclint's own architecture; docs/architecture.md explains it.
version: 1
components:
  Basic: lib/Basic
  Lex: lib/Lex
  Parse: lib/Parse
  Preprocess: lib/Preprocess
  Frontend: lib/Frontend
  Graph: lib/Graph
  Config: lib/Config
  Maps: lib/Maps
  Analysis: lib/Analysis
  Passes: lib/Passes
  Report: lib/Report
  Driver: lib/Driver
  programs: [/tools, /test]
layers:
  - programs
  - Driver
  - [Frontend, Maps, Passes, Report]
  - [Preprocess, Analysis]
  - [Parse, Graph, Config]
  - Lex
  - Basic
forbid:
  - from: [Graph, Config, Maps, Analysis, Passes, Report]
    to: [Lex, Parse, Preprocess]
    reason: only the front end reads C
  - from: [Preprocess, Maps]
    to: Config
    reason: the driver hands over what they need
  - {from: Preprocess, to: Graph, reason: the front end builds the graph}
  - {from: [Frontend, Maps], to: Analysis, reason: analysis needs a finished graph}
  - from: [Analysis, Passes]
    to: [lib/Basic/FileSystem.h, lib/Basic/WriteFile.h, lib/Basic/Process.h]
    transitive: true
    reason: checks do no I/O
  - {to: "<iostream>", reason: its static initialisers slow every start}
private:
  - {files: "<pugixml.hpp>", visible-to: Maps}
limits:
  - {max-fan-out: 20}
