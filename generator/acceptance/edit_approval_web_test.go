package acceptance

import (
	"strings"
	"testing"

	"dshgen/generator"
	"dshgen/generator/internal/host"
	"dshgen/generator/internal/hosttest"
)

const (
	approvalPanel = `[data-approval-key]`
	allowButton   = `role=button[name="Allow once"]`
	rejectButton  = `role=button[name="Reject"]`
	composerFocus = `document.activeElement.tagName === 'TEXTAREA'`

	retrySource = `export async function retry<T>(task: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await task()
    } catch (error) {
      if (attempt === 3) throw error
    }
  }
}
`
	retryOld = "      if (attempt === 3) throw error\n"
	retryNew = "      if (attempt === MOST_ATTEMPTS) throw error\n      await sleep(100 * 2 ** attempt)\n"
)

// approvalModel makes the call that the user's latest message asks for.
func approvalModel(request host.Request) host.Reply {
	asked := request.UserText()
	edit, command := strings.LastIndex(asked, "Back off"), strings.LastIndex(asked, "Mark it")
	results := request.LastResults()
	switch {
	case len(results) == 0 && command > edit:
		return host.Use("bash", host.Args{"command": "echo one >> mark.txt\necho two >> mark.txt", "description": "Mark the folder"})
	case len(results) == 0:
		return host.Use("read", host.Args{"file_path": "src/retry.ts"})
	case strings.Contains(results[0].Text, "attempt++"):
		return host.Use("edit", editOf("src/retry.ts", retryOld, retryNew))
	case strings.Contains(results[0].Text, "rejected"):
		return host.Say("Left as it was.")
	default:
		return host.Say("That is done.")
	}
}

func TestEditApprovalInTheBrowser(t *testing.T) {
	home := hosttest.Web(t, buildRef(t, "edit-approval", generator.Options{}).Tarball)
	dsh := home.Start(host.Options{Model: approvalModel})
	page := dsh.Open(host.PageOptions{Width: 1100, Height: 720})
	files := gated{t: t, home: home}
	home.Write("src/retry.ts", retrySource)

	page.Submit("Back off between the retries")
	assertHas(t, page.Text(approvalPanel), "src/retry.ts", "+2 −1")
	photograph(t, dsh, page, "edit-approval")
	checkDiffPanel(t, page)
	setAppearance(dsh, page, "dark", "zh")
	assertHas(t, page.Text(approvalPanel), "收起差异", "允许一次")
	setAppearance(dsh, page, "light", "en")
	files.holds("src/retry.ts", retrySource)
	page.Click(rejectButton)
	page.WaitFor(`text="Left as it was."`)
	page.WaitUntil(composerFocus)
	files.holds("src/retry.ts", retrySource)

	page.Submit("Back off, this time for real")
	page.WaitUntil(`document.activeElement.matches('[data-approval-key] > section')`)
	for _, key := range []string{"Enter", "Tab", "Tab", "Tab", "Tab"} {
		page.Press(key)
	}
	files.holds("src/retry.ts", retrySource)
	page.Press("Enter")
	page.WaitFor(`text="That is done."`)
	page.WaitUntil(composerFocus)
	files.holds("src/retry.ts", strings.Replace(retrySource, retryOld, retryNew, 1))

	openPluginCard(page, "Edit approval")
	page.Click(`role=switch[name="Ask before commands"]`)
	photograph(t, dsh, page, "edit-approval-card")
	page.Click(saveButton)
	page.WaitGone(unsavedBadge)
	page.Press("Escape")
	page.Submit("Mark it")
	assertHas(t, page.Text(approvalPanel), "Mark the folder", "$ echo one >> mark.txt\n$ echo two")
	photograph(t, dsh, page, "edit-approval-command")
	files.lacks("mark.txt")
	page.Click(allowButton)
	page.WaitGone(approvalPanel)
	hosttest.Eventually(t, "the command's end", func() bool { return len(page.Texts(`text="That is done."`)) == 2 })
	files.holds("mark.txt", "one\ntwo\n")
	page.AssertClean()
	dsh.AssertClean()

	dsh.Stop()
	checkSwitchSurvived(t, home, page)
}

func checkDiffPanel(t *testing.T, page *hosttest.Page) {
	t.Helper()
	const addedRows = approvalPanel + ` tr[data-kind=added]`
	assertHas(t, strings.Join(page.Texts(addedRows), "\n"), "6\t+\t      if (attempt === MOST_ATTEMPTS)", "7\t+\t      await sleep")
	var tints [][]float64
	page.Eval(`['removed', 'added'].map((kind) =>
		getComputedStyle(document.querySelector('tr[data-kind=' + kind + ']')).backgroundColor.match(/[\d.]+/g).map(Number))`, &tints)
	if removed, added := tints[0], tints[1]; removed[0] <= removed[1] || added[1] <= added[0] {
		t.Errorf("want a red row and a green one, got %v", tints)
	}
	page.Click(`role=button[name="Hide diff"][expanded=true]`)
	page.WaitGone(addedRows)
	page.Click(`role=button[name="Show diff"][expanded=false]`)
	page.WaitFor(addedRows)
}

func checkSwitchSurvived(t *testing.T, home *hosttest.Home, page *hosttest.Page) {
	t.Helper()
	dsh, session := startGated(home, host.Options{})
	session(t).asks("bash", commandOf("true"), "bash · Try it", "$ true")
	page.Load(dsh)
	openPluginCard(page, "Edit approval")
	page.WaitFor(`role=switch[name="Ask before commands"][checked=true]`)
	checkOtherPresets(t, dsh, session(t))
}

func checkOtherPresets(t *testing.T, dsh *hosttest.DSH, g gated) {
	t.Helper()
	g.Session = dsh.SessionWith(host.SessionOptions{Preset: "code"})
	g.asks("run_code", host.Args{"description": "Write", "code": `await tools.write({file_path: 'coded.txt', content: 'x'})`},
		"write · coded.txt (create): 1 insertion, 0 deletions", "    1| +x")

	// This preset's shell takes no escalation, so DSH would not ask about one.
	g.Session = dsh.SessionWith(host.SessionOptions{Preset: "minimal"})
	reason, _ := g.answer(false, "bash", host.Args{"command": "touch x", "sandbox_permissions": "danger-full-access", "justification": "Why"})
	assertHas(t, reason, "$ touch x")
}
