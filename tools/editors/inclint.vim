" Vim and Neovim compiler file for inclint: `:compiler inclint`, then `:make`.

if exists('current_compiler')
  finish
endif
let current_compiler = 'inclint'

if exists(':CompilerSet') != 2
  command -nargs=* CompilerSet setlocal <args>
endif

let s:saved_options = &cpoptions
set cpoptions&vim

CompilerSet makeprg=inclint\ --no-color
" Quoted source starts with a blank, and goes first so that nothing in it can
" pass for a finding.
CompilerSet errorformat=
      \%-G\ %.%#,
      \%f:%l:%c:\ %t%*[a-z]:\ %m,
      \inclint:\ %t%*[a-z]:\ %m,
      \%f:\ %trror:\ %m,
      \%f:\ %tarning:\ %m,
      \%-G%.%#

let &cpoptions = s:saved_options
unlet s:saved_options
