//go:build unix

package acceptance

import (
	"fmt"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

func init() {
	onEveryRelease(releaseCheck{name: "environment", profile: host.Headless, prepare: prepareEnvironment})
}

func prepareEnvironment(t *testing.T, release string, home *hosttest.Home) preparedCheck {
	usersOwn := home.Write("bash-env.sh", "export ENVKIT_OWN=read\n")
	return preparedCheck{
		tarballs: []string{buildRef(t, "testdata/environment", generator.Options{DSH: release}).Tarball},
		options: host.Options{Env: []string{
			"ENVKIT_REGION=eu", "ENVKIT_API_KEY=private", "BASH_ENV=" + usersOwn,
			"SSH_CLIENT=127.0.0.1 2 22", "SHLVL=0", // As when ssh starts DSH itself.
		}},
		run: func(t *testing.T, dsh *hosttest.DSH) {
			session := dsh.Session()
			want := []string{
				"kept\n", "/dsh-envkit/payload\n",
				fmt.Sprintf("text=it's `id` $(id) ${HOME} eu %s; key=none; session=%s; own=read\n", home.Work, session.ID),
			}
			assertHas(t, session.Bash(`sh "$DSH_ENVKIT_ROOT/scripts/show.sh"`), want...)
			assertHas(t, fromJSON[scriptResult](t, session.Use("envkit_script", host.Args{"script": "scripts/show.sh"})).Stdout, want...)
			assertHas(t, session.Bash("cd / && envkit-count --all"), "counted in /")

			unrelated := session.Bash("env")
			assertHas(t, unrelated, "BASH_ENV="+usersOwn+"\n")
			assertLacks(t, unrelated, "CLAUDE_PLUGIN_ROOT", "SHELL_EXPORTS", "DSHGEN_")
		},
	}
}
