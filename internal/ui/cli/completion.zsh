_PROGRAM_complete() {
	local -a found
	found=(${(f)"$(PROGRAM completion zsh --line="${words[1,CURRENT-1]} $PREFIX" 2>/dev/null)"})
	compset -P 1 '--*='
	compadd -a found || _files
}
compdef _PROGRAM_complete PROGRAM
