//go:build unix

package acceptance

import (
	"path/filepath"
	"testing"

	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

// The wheels are stand-ins at the pinned versions, so that a helper's answer shows which SymPy it imported.
func TestAlphaSolveSetup(t *testing.T) {
	t.Parallel()
	home, wheels := hosttest.Headless(t, buildAlphaSolve(t)), t.TempDir()
	team := alphaTeam{opening: func(role string, _ host.Request) []host.Call {
		return map[string][]host.Call{
			"generator": {helperCall("compute", "Find SymPy.")}, "compute": {pythonCall("sp.__file__")},
		}[role]
	}}
	options := alphaOptions(team.reply, host.Args{})
	options.Env = onlyWheelsIn(wheels)
	dsh := home.Start(options)
	s := newAlphaSession(t, dsh, "", map[string]string{".alphasolve/config.json": noTraces})
	setUp := func() string {
		result := s.Command("/alphasolve-setup")
		return result.Kind + ": " + result.Text
	}

	writeWheel(t, wheels, "mpmath", "1.3.0", "")
	assertHas(t, setUp(), "error: ", "sympy")

	writeWheel(t, wheels, "sympy", "1.14.0", "__version__ = '1.14.0'\n")
	assertHas(t, setUp(), "success: ", "sympy==1.14.0 and mpmath==1.3.0")

	s.activate()
	s.waitFor(map[string]string{s.start("Only compute."): "rejected"})
	assertHas(t, requestsOf(dsh, "compute", false)[1].Results()[0].Text, filepath.Join(home.Dir, "plugin-data/alphasolve/venv"))
	s.call("stop", host.Args{})
	dsh.AssertClean()
}
