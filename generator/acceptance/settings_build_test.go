package acceptance

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"dshgen/generator"
	"dshgen/generator/internal/source/sourcetest"
)

func TestUpstreamsSettingsBecomeFields(t *testing.T) {
	t.Parallel()
	const (
		claude, cursor, gemini = ".claude-plugin/plugin.json", ".cursor-plugin/plugin.json", "gemini-extension.json"
		token                  = "ghp_" + "a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8"
	)
	for name, c := range map[string]struct{ manifest, declared, body, lines, fields, codes string }{
		"each type": {
			manifest: claude,
			declared: `"userConfig": {"on": {"type": "boolean", "default": "true"}, "dir": {"type": "directory"}, "n": {"type": "number", "default": 2},
				"mode": {"type": "string", "options": ["a", "b"]}, "type": {"type": "string"}, "properties": {"type": "string"}}`,
			fields: `on boolean true KIT_ON; dir path "" KIT_DIR; n number 2 KIT_N; mode enum "" KIT_MODE; type string "" KIT_TYPE; properties string "" KIT_PROPERTIES`,
		},
		"names that no field can have": {
			manifest: claude, declared: `"userConfig": {"announce": {}, "toString": {}, "log-level": {}, "log_level": {}, "a b": {}, "x": 3}`, lines: "announce: true",
			fields: `upstream_announce string "" KIT_ANNOUNCE; upstream_toString string "" KIT_TOSTRING; log_level string "" KIT_LOG_LEVEL`,
			codes:  "config-upstream config-upstream config-upstream",
		},
		"a default that does not fit": {
			manifest: claude, declared: `"userConfig": {"n": {"type": "number", "max": 5, "default": 9}}`,
			fields: `n string "9" KIT_N`, codes: "config-upstream",
		},
		"a secret in a text": {
			manifest: claude, declared: `"userConfig": {"pin": {"sensitive": true}, "ticket_key": {}, "api_token": {}}`,
			body:   "${user_config.pin} ${user_config.ticket_key}",
			fields: `pin secret "" KIT_PIN; ticket_key string "" KIT_TICKET_KEY; api_token secret "" KIT_API_TOKEN`, codes: "lint-placeholder",
		},
		"the spec's field replaces one": {
			manifest: claude, declared: `"userConfig": {"region": {"default": "eu"}, "pin": {"sensitive": true}, "zone": {"default": "a"}}`,
			lines:  "config: {region: {type: enum, values: [us, eu]}, pin: {type: string}, zone: {type: string}}",
			fields: `region enum "us" KIT_REGION; pin string "" KIT_PIN; zone string "a" KIT_ZONE`, codes: "config-secret",
		},
		"a schema, which cannot mark a secret": {
			manifest: cursor,
			declared: `"variables": {"type": "object", "properties": {"CLIENT_ID": {"type": "string"}, "CLIENT_SECRET": {"type": "string"},
				"TOKEN_URL": {"type": "string"}, "DEPTH": {"type": "integer", "minimum": 1}, "ACCESS": {"type": "string", "default": "` + token + `"}}}`,
			fields: `CLIENT_ID string "" CLIENT_ID; CLIENT_SECRET secret "" CLIENT_SECRET; TOKEN_URL string "" TOKEN_URL; DEPTH integer "" DEPTH; ACCESS secret "" ACCESS`,
			codes:  "config-upstream",
		},
		"a list": {
			manifest: gemini, declared: `"settings": [{"name": "Host", "envVar": "DB_HOST"}, {"envVar": "DB_PASSWORD"}, {"name": "Nameless"}]`,
			fields: `DB_HOST string "" DB_HOST; DB_PASSWORD secret "" DB_PASSWORD`, codes: "config-upstream",
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			result, err := tryBridged(t, "kit", c.lines, asPlugin(sourcetest.Files{
				// As an editor on Windows saves it.
				c.manifest:            "\ufeff{\"name\": \"kit\", \"license\": \"MIT\",\r\n" + c.declared + "}\r\n",
				"skills/one/SKILL.md": "---\nname: one\ndescription: One.\n---\nDo it. " + c.body,
			}), generator.Options{})
			if err != nil {
				t.Fatal(err)
			}
			data := readText(t, filepath.Join(result.Packages[0].Dir, "port.json"))
			var fields, codes []string
			for _, field := range fromJSON[struct{ Config []map[string]any }](t, data).Config {
				if field["variable"] != nil {
					fields = append(fields, fmt.Sprintf("%s %s %#v %s", field["name"], field["type"], field["default"], field["variable"]))
				}
			}
			for _, found := range result.Diagnostics {
				if code := found.Code; strings.HasPrefix(code, "config-") || strings.HasPrefix(code, "lint-") {
					codes = append(codes, code)
				}
			}
			if difference := cmp.Diff([]string{c.fields, c.codes}, []string{strings.Join(fields, "; "), strings.Join(codes, " ")}); difference != "" {
				t.Error(difference)
			}
			assertLacks(t, data+fmt.Sprint(result.Diagnostics), token)
		})
	}
}

func TestHooksOfEveryTypeTakeSettings(t *testing.T) {
	t.Parallel()
	result, err := tryBridged(t, "kit", "hooks: {also: [http, prompt, settings]}", asPlugin(sourcetest.Files{
		".claude-plugin/plugin.json": `{"name": "kit", "userConfig": {"token": {"sensitive": true}}}`,
		"hooks/hooks.json": `{"hooks": {"Stop": [{"hooks": [
			{"type": "http", "url": "http://127.0.0.1:9/", "headers": {"Authorization": "Bearer ${user_config.token}"}},
			{"type": "command", "command": "true", "env": {"T": "is ${user_config.token}"}},
			{"type": "prompt", "prompt": "Is ${user_config.token} right?"}]}]}}`,
	}), generator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	data := strings.Join(strings.Fields(readText(t, filepath.Join(result.Packages[0].Dir, "port.json"))), " ")
	assertHas(t, data, `"Bearer ${CLAUDE_PLUGIN_OPTION_TOKEN}" }, "variables": [ "CLAUDE_PLUGIN_OPTION_TOKEN" ]`, `"is ${CLAUDE_PLUGIN_OPTION_TOKEN}"`)
	assertHas(t, fmt.Sprint(result.Diagnostics), "hook is left off: it needs ${user_config.token}")
}

func TestAnEarlierSpecStartsNoHookThatNamesASetting(t *testing.T) {
	t.Parallel()
	result, err := tryBridged(t, "kit", "hooks: true", asPlugin(claudeWithSettings), generator.Options{})
	if err != nil {
		t.Fatal(err)
	}
	data := readText(t, filepath.Join(result.Packages[0].Dir, "port.json"))
	assertHas(t, data, "HOOK region=")
	assertLacks(t, data, "${CLAUDE_PLUGIN_OPTION_REGION}")
	assertHas(t, fmt.Sprint(result.Diagnostics), "hook is left off", "settings")
}

func TestASettingReachesTheRestOfALongSkill(t *testing.T) {
	t.Parallel()
	built := buildBridged(t, "kit", "", asPlugin(sourcetest.Files{
		".claude-plugin/plugin.json": `{"name": "kit", "userConfig": {"region": {"default": "eu"}}}`,
		"skills/long/SKILL.md":       "---\nname: long\ndescription: Long.\n---\n" + strings.Repeat("Go on.\n\n", 6400) + "Use ${user_config.region}.\n",
	}))
	read := func(name string) string { return readText(t, filepath.Join(built.Dir, "documents/skills", name)) }
	assertHas(t, read("long.md"), "`<setting KIT_REGION>` stands for `{{gen:setting=KIT_REGION}}`")
	assertHas(t, read("long.part-2.md"), "Use <setting KIT_REGION>.")
}

func TestSetUpNamesTheSettingsThatAServerNeeds(t *testing.T) {
	t.Parallel()
	steps := strings.Join(buildBridged(t, "kit", "mcp: true", asPlugin(claudeWithSettings)).Setup, "\n")
	assertHas(t, steps, "have a value, MCP server atlas stays off: api_key.", "in the variable SECRET_KIT__API_KEY")
	assertLacks(t, steps, "before DSH starts")
}
