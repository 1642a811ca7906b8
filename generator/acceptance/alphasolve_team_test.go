package acceptance

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/testenv"
	"dshgen/generator/internal/testenv/upstream"
)

const (
	sympyPython = "/usr/bin/python3"
	// problemMark occurs in the problem alone, so a request that holds it holds the problem.
	problemMark = "Heron Cup"
	oddSquares  = "From the " + problemMark + ": show that 8 divides n^2 - 1 for every odd n.\n"
)

var (
	roleMarks = map[string]string{
		"orchestrator": "AlphaSolve orchestrator", "generator": "proposition generator", "reviser": "proposition reviser",
		"format": "first of AlphaSolve's five", "citation": "citation verifier", "failure_modes": "LLM proof failure modes",
		"stepwise": "stepwise decomposition", "premise_chain": "premise-chain verifier", "judge": "one verifier's review",
		"namer": "You choose the file name", "checker": "AlphaSolve theorem checker", "curator": "You maintain `knowledge/`",
		"compute": "compute subagent", "experiment": "exploration subagent", "reasoning": "reasoning subagent",
		"reviewer": "literature surveyor",
	}
	verifierRoles = []string{"format", "citation", "failure_modes", "stepwise", "premise_chain"}
	candidatePath = regexp.MustCompile(`unverified_propositions/prop-\w+/proposition\.md|\.alphasolve/tmp/\S+\.md`)
	proposedName  = regexp.MustCompile(`This is ([a-z-]+)\.`)
)

// proposition is a candidate's text. The scripted team fails a proof that says "clearly", and takes
// one whose name starts with "odd-square" for a solution.
func proposition(name, statement, proof string) string {
	return fmt.Sprintf("## Statement\n\n%s\n\n## Proof\n\n%s This is %s.\n", statement, proof, name)
}

func alphaRole(request host.Request) string {
	for role, mark := range roleMarks {
		if strings.Contains(request.System(), mark) {
			return role
		}
	}
	return ""
}

// alphaTeam plays every role but the orchestrator.
type alphaTeam struct {
	// drafts are what the generator writes, by a part of its instruction.
	drafts map[string]string
	// opening gives the calls that a role makes before its own work. It may block.
	opening func(role string, request host.Request) []host.Call
}

func (team alphaTeam) reply(request host.Request) host.Reply {
	role := alphaRole(request)
	if role == "" || role == "orchestrator" {
		return host.Reply{}
	}
	var calls []host.Call
	if team.opening != nil && !answering(request) {
		calls = team.opening(role, request)
	}
	reply := team.play(role, request)
	if len(calls) > 0 {
		return host.Reply{Calls: append(calls, reply.Calls...)}
	}
	return reply
}

// answering tells a request that brings tool results from one that brings a task.
func answering(request host.Request) bool {
	return request.Step() > 0 && len(request.LastResults()) > 0
}

func (team alphaTeam) play(role string, request host.Request) host.Reply {
	task := request.UserText()
	path := candidatePath.FindString(task)
	switch {
	case role == "generator" && request.Step() == 0:
		for instruction, draft := range team.drafts {
			if strings.Contains(task, instruction) {
				return host.Use("write", host.Args{"file_path": path, "content": draft})
			}
		}
	case role == "judge":
		return host.Say(map[bool]string{true: "pass", false: "fail"}[strings.Contains(task, "Verdict: pass")])
	case role == "namer":
		return host.Say(proposedName.FindStringSubmatch(task)[1])
	case role == "reviser" || role == "checker" || slices.Contains(verifierRoles, role):
		if request.Step() == 0 {
			return host.Use("read", host.Args{"file_path": path})
		}
		return afterReading(role, path, request)
	case role == "compute" && request.Step() > 0:
		return host.Say("Computed: " + request.LastResults()[len(request.LastResults())-1].Text)
	}
	return host.Reply{}
}

func afterReading(role, path string, request host.Request) host.Reply {
	results := request.LastResults()
	text := results[len(results)-1].Text
	switch {
	case role == "reviser" && request.Step() == 1:
		return host.Use("edit", host.Args{"file_path": path, "old_string": "clearly", "new_string": "by parity,"})
	case role == "reviser":
		return host.Reply{}
	case role == "checker" && strings.Contains(text, "This is odd-square"):
		return host.Say("Solves original problem: yes")
	case role == "checker":
		return host.Say("Solves original problem: no")
	case !strings.Contains(text, "## Statement"):
		return host.Say("I could not read it.\nVerdict: fail")
	case role == "failure_modes" && strings.Contains(text, "clearly"):
		return host.Say("One step is only called clear.\nVerdict: fail")
	}
	return host.Say("Verdict: pass")
}

// alphaGate holds model requests until it is opened.
type alphaGate struct {
	opened chan struct{}
	open   func()
}

func newAlphaGate() alphaGate {
	opened := make(chan struct{})
	return alphaGate{opened: opened, open: sync.OnceFunc(func() { close(opened) })}
}

func (gate alphaGate) hold(request host.Request) {
	select {
	case <-gate.opened:
	case <-request.Context.Done():
	}
}

func buildAlphaSolve(t *testing.T) string {
	t.Helper()
	if err := exec.CommandContext(t.Context(), sympyPython, "-c", "import sympy").Run(); err != nil {
		testenv.Skip(t, "%s has no SymPy: %v", sympyPython, err)
	}
	options := generator.Options{Source: upstream.Dir(t, "alphasolve"), Strict: true}
	return buildRef(t, testenv.Root(t, "specs/alphasolve"), options).Tarball
}

func alphaOptions(model host.Script, config host.Args) host.Options {
	if config["pythonPath"] == nil {
		config["pythonPath"] = sympyPython
	}
	return host.Options{Model: model, Config: map[string]any{"dsh-alphasolve": config}}
}
