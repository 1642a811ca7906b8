package acceptance

import (
	"path/filepath"
	"testing"

	"dshgen/generator/internal/host"
)

// setUp has /alphasolve-setup install the pinned requirements from the package index.
func (f *alphaHost) setUp(t *testing.T) {
	s := newAlphaSession(t, f.dsh, "", map[string]string{".alphasolve/config.json": noTraces})
	setUp := func() string {
		result := s.Command("/alphasolve-setup")
		return result.Kind + ": " + result.Text
	}
	// An interpreter that has worked is not checked again, so this needs the DSH that the crash test starts.
	assertHas(t, s.ask("Use AlphaSolve.", host.Args{}).Warning, "cannot run SymPy", "/alphasolve-setup")
	assertHas(t, setUp(), "error: ", "is not Python 3.10 or later")

	symlink(t, sympyPython, f.python)
	assertHas(t, setUp(), "success: ", "sympy==1.14.0 and mpmath==1.3.0")
	f.script(func(role string, _ host.Request) []host.Call {
		return map[string][]host.Call{
			"generator": {helperCall("compute", "Find SymPy.")},
			"compute":   {pythonCall("import mpmath; print(sp.__file__, mpmath.__version__); sp.factorint(91)")},
		}[role]
	})
	s.waitFor(map[string]string{s.start("Only compute."): "rejected"})
	assertHas(t, s.requestsOf("compute")[1].Results()[0].Text,
		filepath.Join(f.home.Dir, "plugin-data/alphasolve/venv"), " 1.3.0", `"sympyVersion":"1.14.0"`, "{7: 1, 13: 1}")
	s.call("stop", host.Args{})
}
