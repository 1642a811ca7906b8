package spec

import "dshgen/generator/internal/diag"

// Adapt says how upstream's text is rewritten.
type Adapt struct {
	Use        []string   `yaml:"use" doc:"Opt-in rule sets, beside the dialect's own: a built-in name, or a .yaml file beside the spec."`
	Files      []string   `yaml:"files" spec:"glob" doc:"Payload files that the model reads itself, adapted too."`
	Positional string     `yaml:"positional" enum:"from-0,from-1" doc:"Makes $0 to $9 words of the user's input, and says which is the first."`
	Overrides  []Override `yaml:"overrides" doc:"The port's own text for a whole file or one section."`
	RuleSet    `yaml:",inline"`
}

// RuleSet is the format of the built-in sets, of a port's set files, and of the spec's own rules.
type RuleSet struct {
	Tables Map[Map[string]] `yaml:"tables" doc:"Named lists of words with their replacements. <<name>> matches a word, and gives its replacement."`
	Rules  []Rule           `yaml:"rules" doc:"Rewrites. Where two match the same text, the first wins."`
	Notes  []Note           `yaml:"notes" doc:"Lines for the prelude."`
	Forbid []Check          `yaml:"forbid" doc:"What must not be left in adapted text. A plain string is a regex."`
	Allow  []Allowance      `yaml:"allow" doc:"Findings to waive, each with its reason."`
}

// Scope limits a rule, a note or a check.
type Scope struct {
	Files  []string `yaml:"files" spec:"glob" doc:"The upstream files that it applies to. Defaults to all."`
	Kinds  []string `yaml:"kinds" enum:"skill,command,agent,instruction,file,script,unadapted" doc:"What it applies to. A file is one of adapt.files. Only lint reads a script, or unadapted Markdown that adapted text names. Defaults to all but unadapted."`
	If     string   `yaml:"if" enum:"delegate,hooks,mcp,positional,python,scripts,workflows" doc:"It applies only when the spec turns this on."`
	Unless string   `yaml:"unless" enum:"delegate,hooks,mcp,positional,python,scripts,workflows" doc:"It applies only when the spec leaves this off."`
}

// Rule is one rewrite. It has exactly one of Find and Regex.
type Rule struct {
	ID      string   `yaml:"id" spec:"required" doc:"Its name in reports and diffs."`
	Find    string   `yaml:"find" doc:"Literal text, which may hold <<variables>>. A space also matches a line break."`
	Regex   string   `yaml:"regex" doc:"An RE2 pattern, which may hold <<variables>>. It sees one line at a time unless it holds \\n. If it has a group named edit, only that is replaced."`
	Replace *string  `yaml:"replace" spec:"required" doc:"The new text, which may hold <<variables>>, and groups as <<1>>. <<0>> keeps the match, and so shields it from later rules."`
	In      []string `yaml:"in" enum:"prose,code,fence,link,url" doc:"Where a match may start. Defaults to all but url."`
	Partial bool     `yaml:"partial" doc:"Also matches inside a longer word or path."`
	Each    string   `yaml:"each" doc:"A table. The match is then only context, and each of the table's words in it is replaced."`
	Scope   `yaml:",inline"`
	Expect  *int `yaml:"expect" doc:"How often it matches in the pinned source."`
	At      diag.Pos
}

// Note is a line of the prelude.
type Note struct {
	Text    string   `yaml:"text" spec:"required,shorthand" doc:"The line, which may hold <<variables>>."`
	When    string   `yaml:"when" doc:"An RE2 pattern. The line is added only where the adapted text matches it."`
	After   []string `yaml:"after" doc:"Rule ids. The line is added only where one of these rules matched."`
	Lacking string   `yaml:"lacking" doc:"A DSH tool, or its argument as tool.argument. The line is added only if a stock profile of the target lacks it."`
	Having  string   `yaml:"having" doc:"Like lacking. The line is added only if every stock profile of the target has it."`
	Scope   `yaml:",inline"`
	At      diag.Pos
}

// Check is something that lint looks for in adapted text.
type Check struct {
	Regex   string   `yaml:"regex" spec:"required,shorthand" doc:"An RE2 pattern, read as a rule's is, but matching inside words too."`
	In      []string `yaml:"in" enum:"prose,code,fence,link,url" doc:"Where a match may start. Defaults to all but url."`
	Code    string   `yaml:"code" enum:"residue,argument,placeholder" default:"residue" doc:"The kind of finding."`
	Message string   `yaml:"message" default:"is forbidden by the port" doc:"What is wrong. It follows the text that was found."`
	Hint    string   `yaml:"hint" doc:"What to do about it."`
	Scope   `yaml:",inline"`
	At      diag.Pos
}

// Allowance waives the findings that meet all of its conditions.
type Allowance struct {
	Match    string   `yaml:"match" spec:"regex" doc:"A pattern for the text that was found."`
	Code     string   `yaml:"code" enum:"residue,argument,placeholder,reference,description,restriction" doc:"The kind of finding. A restriction is waived only if this names it."`
	Files    []string `yaml:"files" spec:"glob" doc:"The upstream files that it applies to."`
	Unpinned bool     `yaml:"unpinned" doc:"It applies only to a source other than the pinned one, such as a partial copy."`
	Reason   string   `yaml:"reason" spec:"required" doc:"Why the text can stay. COMPATIBILITY.md shows it."`
	At       diag.Pos
}

// Override replaces upstream's text with exactly one of With and Text. Rules do not rewrite it.
type Override struct {
	File    string  `yaml:"file" spec:"required,path" doc:"A document, or one of adapt.files. Its frontmatter stays."`
	Section string  `yaml:"section" doc:"The title of the heading whose section to replace, subsections included. Defaults to the whole body."`
	With    string  `yaml:"with" spec:"path" doc:"A Markdown file beside the spec, which may hold <<variables>>. Unless it starts with a heading, the section keeps its own."`
	Text    *string `yaml:"text" doc:"The text itself, in place of with. Empty text removes the section."`
	Digest  string  `yaml:"digest" doc:"The digest of the replaced text, which shows when upstream moves. gen check prints it."`
	At      diag.Pos
}
