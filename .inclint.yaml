# inclint's own architecture; docs/architecture.md explains it.
version: 1
components:
  Basic: lib/Basic
  System: lib/System
  Git: lib/Git
  Lex: lib/Lex
  Parse: lib/Parse
  Names: lib/Names
  Uses: lib/Uses
  Preprocess: lib/Preprocess
  Graph: lib/Graph
  Config: lib/Config
  Frontend: lib/Frontend
  Maps: lib/Maps
  MapProof: lib/MapProof
  Structure: lib/Structure
  Guards: lib/Guards
  Surroundings: lib/Surroundings
  Spelling: lib/Spelling
  Targets: lib/Targets
  Explore: lib/Explore
  Passes: lib/Passes
  Project: lib/Project
  Lint: lib/Lint
  Fix: lib/Fix
  Report: lib/Report
  Cost: lib/Cost
  Page: lib/Page
  Server: lib/Server
  Driver: lib/Driver
  programs: [/tools, /test]
layers:
  - programs
  - Driver
  - [Server, Page]
  - Cost
  - Report
  - Fix
  - Lint
  - Project
  - [Frontend, Maps, Passes, Explore]
  - Uses
  - [Guards, Spelling, Targets]
  - [Preprocess, Structure, Surroundings, MapProof]
  - [Parse, Names, Graph, Config, Git]
  - [Lex, System]
  - Basic
forbid:
  - from: [Graph, Config, Git, Maps, MapProof, Structure, Guards, Surroundings, Spelling,
           Targets, Explore, Passes, Lint, Report, Page, Server, Driver]
    to: [Lex, Parse, Preprocess]
    reason: only the front end reads C
  - {from: Cost, to: [Lex, Parse], reason: only the front end reads C}
  - from: [Preprocess, Maps, MapProof]
    to: [Config, Git]
    reason: the project hands over what they need
  - {from: Preprocess, to: Graph, reason: the front end builds the graph}
  - from: [Frontend, Maps]
    to: [Structure, Guards, Surroundings, Spelling, MapProof]
    reason: analysis needs a finished graph
  - from: [Structure, Guards, Surroundings, Spelling, MapProof, Explore, Passes]
    to: [Git, lib/System/FileSystem.h, lib/System/WriteFile.h, lib/System/Process.h]
    transitive: true
    reason: checks do no I/O
  - {to: "<iostream>", reason: its static initialisers slow every start}
private:
  - {files: "<pugixml.hpp>", visible-to: [Maps, Targets]}
  - {files: ["<yaml.h>", "<pcre2.h>"], visible-to: Config}
  - {files: ["<unicode/>", "<iconv.h>"], visible-to: System}
  - files: ["<unistd.h>", "<fcntl.h>", "<dirent.h>", "<poll.h>", "<spawn.h>", "<pthread.h>",
            "<signal.h>", "<csignal>", "<termios.h>", "<sys/>"]
    visible-to: [System, /test, /tools/wine]
    reason: only this folder knows of POSIX
  - files: ["<windows.h>", "<winioctl.h>", "<io.h>", lib/System/Win32.h]
    visible-to: [System, /test, /tools/wine]
    reason: only this folder knows of Windows
limits:
  - {max-fan-out: 25}
