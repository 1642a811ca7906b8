package sourcehost

// Settings says how a source host's plugins ask the user for values.
type Settings struct {
	// Key is the manifest's key that declares them. It is empty if the source host has none.
	Key string
	// Namespace stands before a setting's name where the plugin uses it: ${<Namespace><name>}. Without one, the name is
	// that of a variable.
	Namespace string
	// ExportPrefix starts the variable in which hooks and servers find a setting that has a Namespace.
	ExportPrefix string
}
