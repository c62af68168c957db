_PROGRAM_complete() {
	local IFS=$'\n'
	COMPREPLY=($(PROGRAM completion bash --line="${COMP_LINE:0:COMP_POINT}" 2>/dev/null))
}
# Where PROGRAM knows no word, bash offers files.
complete -o default -F _PROGRAM_complete PROGRAM
