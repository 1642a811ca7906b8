package spec

// Scenario is one thing that the port must do. gen verify runs it in a real DSH, with a scripted model.
type Scenario struct {
	Config Map[any]    `yaml:"config" doc:"Settings that differ from the defaults."`
	Files  Map[string] `yaml:"files" doc:"The files of its workspace, by path."`
	Steps  []Step      `yaml:"steps" spec:"required" doc:"What the user and the model do, in order."`
}

// Step is a message of the user's or a call of the model's, with its expected result.
type Step struct {
	User string `yaml:"user" doc:"A message or a /command. The tool steps after it are the model's calls in the turn that it starts."`
	Call
	Subagent *Subagent `yaml:"subagent" doc:"The subagent that this step must start."`
}

// Call is a scripted tool call, with its expected result.
type Call struct {
	Tool    string     `yaml:"tool" doc:"The tool that the model calls, by DSH's name for it."`
	Args    Map[any]   `yaml:"args" doc:"The tool's arguments."`
	Returns Texts      `yaml:"returns" doc:"It succeeds, and this is in the tool's result or in the command's answer to the user."`
	Refused Texts      `yaml:"refused" doc:"It is refused or fails, and this is in the reason. Without this key, it must succeed."`
	Sent    Texts      `yaml:"sent" doc:"This is in what the model is sent next: the system prompt, the tools or the messages."`
	Asks    Texts      `yaml:"asks" doc:"The user is asked for approval, and this is in the question. Without this key, nothing may be asked."`
	Approve bool       `yaml:"approve" default:"true" doc:"The user's answer to that question."`
	Leaves  Map[Texts] `yaml:"leaves" doc:"What files of the workspace hold afterwards, by path. A path with no value must not exist."`
}

// Subagent scripts the model of a subagent.
type Subagent struct {
	Sent  Texts  `yaml:"sent" doc:"This is in its first request."`
	Calls []Call `yaml:"calls" doc:"Its tool calls, in order."`
	Says  string `yaml:"says" default:"done" doc:"Its last message."`
}

// Texts lists the strings that a text must contain, and those that it must not. A plain string or list is Has.
type Texts struct {
	Has   []string `yaml:"has" spec:"shorthand" doc:"Each of these must be in it."`
	Lacks []string `yaml:"lacks" doc:"None of these may be in it."`
}
