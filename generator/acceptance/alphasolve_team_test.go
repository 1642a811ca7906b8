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
	// problemMark occurs only in the problem's text, so it shows which requests contain the problem.
	problemMark = "Heron Cup"
	oddSquares  = "From the " + problemMark + ": show that 8 divides n^2 - 1 for every odd n.\n"

	lemmaInstruction = "Look at products of consecutive integers."
	finalInstruction = "Factor n² − 1, and use the lemma."
)

// alphaDrafts are what the generator writes, by a part of its instruction.
var alphaDrafts = map[string]string{
	lemmaInstruction: proposition("consecutive-product-even",
		"For every integer $k$, the product $k(k+1)$ is even.", "One factor is clearly even."),
	finalInstruction: proposition("odd-square-mod-eight",
		"If $n$ is an odd integer, then $8 \\mid n^2 - 1$.[^1]\n\n```\nn*n % 8 == 1\n```\n\n[^1]: It may be negative.",
		`Write $n^2-1 = 4k(k+1)$, and use \ref{consecutive-product-even}.`),
	"Prove a lemma.": proposition("small-lemma", "Two is even.", "It is twice one."),
	"Solve it all.":  proposition("odd-square", "Odd squares are 1 mod 8.", "Try each residue."),
	"Cite nothing.":  proposition("dangling", "Four is even.", `See \ref{..\problem}.`),
}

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
	printedPath   = regexp.MustCompile(`<path>(.*)</path>`)
	proposedName  = regexp.MustCompile(`This is ([a-z-]+)\.`)
)

// proposition is a candidate's text. The scripted team fails a proof that says "clearly", and takes
// one whose name starts with "odd-square" for a solution.
func proposition(name, statement, proof string) string {
	return fmt.Sprintf("## Statement\n\n%s\n\n## Proof\n\n%s This is %s.\n", statement, proof, name)
}

func alphaRole(request host.Request) string {
	system := request.System()
	for role, mark := range roleMarks {
		if strings.Contains(system, mark) {
			return role
		}
	}
	return ""
}

// alphaTeam plays every role but the orchestrator.
type alphaTeam struct {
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

// answering reports whether a request brings tool results, and not a new task.
func answering(request host.Request) bool {
	return request.Step() > 0 && len(request.LastResults()) > 0
}

func (team alphaTeam) play(role string, request host.Request) host.Reply {
	task := request.UserText()
	path := candidatePath.FindString(task)
	switch {
	case role == "generator" && request.Step() == 0:
		for instruction, draft := range alphaDrafts {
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
		return afterReading(role, request)
	case role == "compute" && request.Step() > 0:
		return host.Say("Computed: " + request.LastResults()[len(request.LastResults())-1].Text)
	}
	return host.Reply{}
}

func afterReading(role string, request host.Request) host.Reply {
	results := request.LastResults()
	text := results[len(results)-1].Text
	switch {
	case role == "reviser" && request.Step() == 1:
		// A model often gives a path back as `read` printed it, which is absolute.
		return host.Use("edit", host.Args{"file_path": printedPath.FindStringSubmatch(text)[1], "old_string": "clearly", "new_string": "by parity,"})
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

func helperCall(kind, task string) host.Call {
	return host.NewCall("alphasolve_subagent", host.Args{"type": kind, "task": task})
}

func pythonCall(code string) host.Call {
	return host.NewCall("alphasolve_python", host.Args{"code": code})
}

// alphaGate blocks model requests until it is opened.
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

func buildAlphaSolve(t *testing.T, release string) string {
	t.Helper()
	if err := exec.CommandContext(t.Context(), sympyPython, "-c", "import importlib.metadata as m; m.version('sympy')").Run(); err != nil {
		testenv.Skip(t, "%s has no SymPy: %v", sympyPython, err)
	}
	options := generator.Options{Source: upstream.Dir(t, "alphasolve"), DSH: release, Strict: true}
	return buildRef(t, testenv.Root(t, "specs/alphasolve"), options).Tarball
}

func alphaOptions(model host.Script, config host.Args) host.Options {
	if config["pythonPath"] == nil {
		config["pythonPath"] = sympyPython
	}
	return host.Options{Model: model, Config: map[string]any{"dsh-alphasolve": config}}
}
