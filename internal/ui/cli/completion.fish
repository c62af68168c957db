function __PROGRAM_complete
	set -l token (commandline -ct)
	set -l flag (string match -r -- '^--[^=]*=' "$token")
	set -l line (commandline -cp | string join ' ')
	set -l found (PROGRAM completion fish --line="$line" 2>/dev/null)
	set -q found[1]; or set found (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$token"))
	printf '%s\n' "$flag"$found
end
complete -c PROGRAM -f -a '(__PROGRAM_complete)'
