package spec

// Env is what the plugin's processes get, beyond DSH's own environment.
type Env struct {
	Set  Map[string] `yaml:"set" doc:"Variables for hooks, servers, the script tool and every bash call. A value may hold ${DSH_PLUGIN_ROOT}, ${DSH_PLUGIN_DATA}, ${DSH_WORKSPACE}, ${DSH_PLUGIN_TMP} (a folder that the sandbox lets scripts write), ${NAME} and ${NAME:-default}. Write $${ for a literal ${."`
	Pass []string    `yaml:"pass" doc:"Variables that hooks and servers get although DSH removes them, as it does any name with KEY, PASSWORD, SECRET or TOKEN in it. The model's commands never get them."`
}

// HasWorkingCopy reports whether the plugin runs from a copy of its package.
func (s *Spec) HasWorkingCopy() bool { return s.WorkingCopy || len(s.NPM) > 0 }
