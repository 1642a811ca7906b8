package acceptance

import (
	"fmt"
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
	composerFocus = `document.activeElement.matches('textarea, [data-composer-input]')`

	retryFile   = "src/network/transport/policies/retry-with-exponential-backoff.ts"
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
	heredoc  = "cat > mark.txt <<EOF\none\n  two\nEOF"
)

// approvalTasks is a model that makes, one after another, the calls that the user's latest message stands for.
// It then answers "Finished: " and that message.
type approvalTasks map[string][]host.Reply

func (tasks approvalTasks) script(request host.Request) host.Reply {
	task, step := "", 0
	for _, message := range request.Messages {
		if _, isTask := tasks[message.Text]; isTask && message.Role == "user" {
			task, step = message.Text, 0
		} else if message.Role == "assistant" {
			step++
		}
	}
	if step >= len(tasks[task]) {
		return host.Say("Finished: " + task)
	}
	return tasks[task][step]
}

func finished(task string) string { return fmt.Sprintf(`text="Finished: %s"`, task) }

func readAndEdit(name, old, now string) []host.Reply {
	return []host.Reply{host.Use("read", host.Args{"file_path": name}), host.Use("edit", editOf(name, old, now))}
}

// The main job, the card and a call from the page. The gate is off before and after, so that it holds no other check.
func init() {
	onEveryRelease(releaseCheck{name: "edit-approval", profile: host.Web,
		prepare: func(t *testing.T, release string, _ *hosttest.Home) preparedCheck {
			tasks := approvalTasks{"Back off": readAndEdit(retryFile, retryOld, retryNew)}
			return preparedCheck{
				tarballs: []string{buildRef(t, "edit-approval", generator.Options{DSH: release}).Tarball},
				options:  host.Options{Model: tasks.script, Drivers: []string{gateOffAtStart}},
				run:      checkApprovalOnRelease,
			}
		}})
}

const gateOffAtStart = `export const inject = ['settings']
export function apply(ctx) {
  ctx.get('loader').await().then(() => ctx.settings.update('dsh-edit-approval', {editEnabled: false}))
}`

func checkApprovalOnRelease(t *testing.T, dsh *hosttest.DSH) {
	files := gated{t: t, home: dsh.Home()}
	files.home.Write(retryFile, retrySource)
	page := dsh.Open(host.PageOptions{})
	openPluginCard(page, approvalPackage, "Edit approval")
	page.Click(`role=switch[name="Ask before edits"][checked=false]`)
	assertFitsAPhone(t, page, settingsCard)
	photograph(t, dsh, page, "card-in-"+strings.Split(t.Name(), "/")[1])
	page.Click(saveButton)
	page.WaitGone(unsavedBadge)
	defer dsh.Session().Command("/approval-edit off")
	leavePlugins(page)

	// The page tells the host half its language. The session is blank, so DSH itself shows no answer.
	setAppearance(dsh, page, "light", "zh")
	session := dsh.Session()
	hosttest.Eventually(t, "an answer in Chinese", func() bool {
		return strings.Contains(session.Command("/approval-edit").Text, "已开启")
	})
	page.Submit("/approval-bash status")
	page.WaitFor(`output:has-text("运行命令前询问：已关闭")`)
	setAppearance(dsh, page, "light", "en")

	page.Submit("Back off")
	assertHas(t, page.Text(approvalPanel), retryFile, "+2 −1", "await sleep")
	files.holds(retryFile, retrySource)
	page.Click(allowButton)
	page.WaitFor(finished("Back off"))
	files.holds(retryFile, strings.Replace(retrySource, retryOld, retryNew, 1))
	page.AssertClean()
}

// panelCheck is the page of a DSH with the gate in it.
type panelCheck struct {
	gated
	page *hosttest.Page
}

func TestEditApprovalInTheBrowser(t *testing.T) {
	t.Parallel()
	tasks := approvalTasks{
		"Back off between the retries": readAndEdit(retryFile, retryOld, retryNew),
		"Back off, this time for real": readAndEdit(retryFile, retryOld, retryNew),
		"Write two":                    {host.Use("write", writeOf("first.txt", "1")), host.Use("write", writeOf("second.txt", "2"))},
		"Rewrite it": {
			host.Use("read", host.Args{"file_path": "long.txt", "limit": 1}), host.Use("write", writeOf("long.txt", strings.Repeat("new\n", 1200)+"the last line")),
		},
		"Mark it":      {host.Use("bash", host.Args{"command": heredoc, "description": "Mark the folder", "timeoutMs": 60000})},
		"Delegate":     {host.Use("subagent", host.Args{"description": "Write", "prompt": "Write for me"})},
		"Write for me": {host.Use("write", writeOf("delegated.txt", "x"))},
	}
	home := hosttest.Web(t, buildRef(t, "edit-approval", generator.Options{}).Tarball)
	dsh := home.Start(host.Options{Model: tasks.script})
	page := dsh.Open(host.PageOptions{})
	for _, step := range []struct {
		name string
		test func(panelCheck)
	}{
		{"the diff", testDiffPanel}, {"the keyboard", testPanelKeyboard}, {"a double-click", testPanelDoubleClick},
		{"a long diff", testLongDiff}, {"the card", testApprovalCard}, {"a command", testCommandPanel}, {"a subagent", testSubagentPanel},
	} {
		// Each step starts where the last one ended.
		if !t.Run(step.name, func(t *testing.T) { step.test(panelCheck{gated{t: t, home: home.In(t), dsh: dsh.In(t)}, page.In(t)}) }) {
			return
		}
	}
	page.AssertClean()
	dsh.AssertClean()
	dsh.Stop()
	checkSwitchSurvived(t, home, page)
}

func testDiffPanel(c panelCheck) {
	t, page := c.t, c.page
	c.home.Write(retryFile, retrySource)
	page.Submit("Back off between the retries")
	assertHas(t, page.Text(approvalPanel), retryFile, "+2 −1")
	assertFitsAPhone(t, page, approvalPanel)
	photograph(t, c.dsh, page, "edit-approval")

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

	page.Click(rejectButton)
	page.WaitFor(finished("Back off between the retries"))
	page.WaitUntil(composerFocus)
	c.holds(retryFile, retrySource)
}

func testPanelKeyboard(c panelCheck) {
	c.page.Submit("Back off, this time for real")
	c.page.WaitUntil(`document.activeElement.matches('[data-approval-key] > section')`)
	c.page.WaitFor(allowButton + `[disabled=false]`)
	for _, key := range []string{"Enter", "Tab", "Tab", "Tab", "Tab"} {
		c.page.Press(key)
	}
	c.holds(retryFile, retrySource)
	c.page.Press("Enter")
	c.page.WaitFor(finished("Back off, this time for real"))
	c.page.WaitUntil(composerFocus)
	c.holds(retryFile, strings.Replace(retrySource, retryOld, retryNew, 1))
}

func testPanelDoubleClick(c panelCheck) {
	c.page.Submit("Write two")
	c.page.WaitFor(approvalPanel + `:has-text("first.txt")`)
	// The worst case: the next question is there at once, and the second click comes 400 ms into it.
	c.page.Eval(`void new MutationObserver((_, observer) => {
		const panel = document.querySelector('[data-approval-key]')
		if (!panel?.textContent.includes('second.txt')) return
		observer.disconnect()
		setTimeout(() => { panel.querySelector('footer > :last-child').click(); window.clickedAgain = true }, 400)
	}).observe(document.body, {childList: true, subtree: true})`, nil)
	c.page.Click(allowButton)
	c.page.WaitUntil(`window.clickedAgain`)
	c.page.WaitFor(rejectButton + `[disabled=false]`)

	// Nor does a click that follows an answer reach another panel, such as DSH's own.
	var reached bool
	c.page.Eval(`(() => {
		document.querySelector('[data-approval-key] footer > button').click()
		const other = document.body.appendChild(document.createElement('button'))
		let reached = false
		other.dataset.approvalKey = 'other'
		other.onclick = () => { reached = true }
		other.click()
		other.remove()
		return reached
	})()`, &reached)
	if reached {
		c.t.Error("the click reached the other panel")
	}
	c.page.WaitFor(finished("Write two"))
	c.holds("first.txt", "1")
	c.lacks("second.txt")
}

func testLongDiff(c panelCheck) {
	c.home.Write("long.txt", strings.Repeat("old\n", 1200))
	c.page.Submit("Rewrite it")
	c.page.WaitFor(approvalPanel + ` tr[data-kind=added]:nth-child(7)`)
	c.page.Click(approvalPanel + ` button:text-is("Show more (402 rows left)")`)
	c.page.WaitFor(approvalPanel + ` td:text-is("the last line")`)
	var counts []int
	c.page.Eval(`['removed', 'added'].map((kind) => document.querySelectorAll('tr[data-kind=' + kind + ']').length)`, &counts)
	if counts[0] != 1200 || counts[1] != 1201 {
		c.t.Errorf("want every changed line, got %v rows", counts)
	}
	assertHas(c.t, c.page.Text(approvalPanel+` tr:last-child`), "No line break at the end")
	c.page.Click(approvalPanel + ` button:text-is("Reject")`)
	c.page.WaitFor(finished("Rewrite it"))
}

func testApprovalCard(c panelCheck) {
	openPluginCard(c.page, approvalPackage, "Edit approval")
	if labels := c.page.Texts(settingsCard + " label"); len(labels) != 9 {
		c.t.Errorf("want all nine settings, got %q", labels)
	}
	assertHas(c.t, c.page.Text(settingsCard), "A session with Full access asks nothing.")
	c.page.Click(`role=switch[name="Ask before commands"]`)
	c.page.Choose(`[name=subagents]`, "ask")
	assertFitsAPhone(c.t, c.page, settingsCard)
	if hasPluginPages(c.page) {
		// The card is longer than the window, and no field may show below the bar that holds Save.
		c.page.WaitUntil(`document.querySelector('[name=editEnabled]').scrollIntoView() ??
			Math.abs(document.querySelector('[data-unsaved=true]').getBoundingClientRect().bottom - innerHeight) < 1`)
	}
	photograph(c.t, c.dsh, c.page, "edit-approval-card")
	c.page.Click(saveButton)
	c.page.WaitGone(unsavedBadge)
	leavePlugins(c.page)
}

func testCommandPanel(c panelCheck) {
	c.page.Submit("Mark it")
	assertHas(c.t, c.page.Text(approvalPanel), "Mark the folder", heredoc)
	photograph(c.t, c.dsh, c.page, "edit-approval-command")
	setAppearance(c.dsh, c.page, "dark", "zh")
	assertHas(c.t, c.page.Text(approvalPanel), "时限（毫秒）：60000", "允许一次")
	setAppearance(c.dsh, c.page, "light", "en")
	c.lacks("mark.txt")
	c.page.Click(allowButton)
	c.page.WaitFor(finished("Mark it"))
	c.holds("mark.txt", "one\n  two\n")
}

func testSubagentPanel(c panelCheck) {
	c.page.Submit("Delegate")
	assertHas(c.t, c.page.Text(approvalPanel), "delegated.txt", "Asked for a subagent.")
	if hasPluginPages(c.page) {
		c.page.WaitFor(finished("Delegate")) // On these releases the subagent runs in the background.
	}
	c.lacks("delegated.txt")
	c.page.Click(allowButton)
	c.dsh.WaitRequest(func(request host.Request) bool {
		return len(request.LastResults()) > 0 && strings.Contains(request.LastResults()[0].Text, "delegated.txt")
	})
	c.holds("delegated.txt", "x")
}

func checkSwitchSurvived(t *testing.T, home *hosttest.Home, page *hosttest.Page) {
	t.Helper()
	dsh, session := startGated(home, host.Options{})
	session(t).asks("bash", commandOf("true"), "bash · Try it", "$ true")
	page.Load(dsh)
	openPluginCard(page, approvalPackage, "Edit approval")
	page.WaitFor(`role=switch[name="Ask before commands"][checked=true]`)
	checkOtherPresets(t, dsh, session(t))
}

func checkOtherPresets(t *testing.T, dsh *hosttest.DSH, g gated) {
	t.Helper()
	preset := "ptc"
	if hosttest.Default() == hosttest.Oldest() {
		preset = "code"
	}
	g.Session = dsh.SessionWith(host.SessionOptions{Preset: preset})
	g.asks("run_code", host.Args{"description": "Write", "code": `await tools.write({file_path: 'coded.txt', content: 'x'})`},
		"write · coded.txt (create): 1 insertion, 0 deletions", "    1| +x")

	// This preset's shell takes no escalation, so DSH would not ask about one.
	g.Session = dsh.SessionWith(host.SessionOptions{Preset: "minimal"})
	reason, _ := g.answer(false, "bash", host.Args{"command": "touch x", "sandbox_permissions": "danger-full-access", "justification": "Why"})
	assertHas(t, reason, "$ touch x")
}
