package secret

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestRemove(t *testing.T) {
	token := "ghp_" + strings.Repeat("a1", 18)
	const random = "Zq8k2Lw0Pm5Rt7VxZq8k2Lw0"
	for _, c := range []struct{ name, text, want string }{
		{"API_KEY", "abc123", "${API_KEY}"},
		{"clientSecret", "abc123", "${CLIENTSECRET}"},
		{"Authorization", "Bearer abc123", "Bearer ${AUTHORIZATION}"},
		{"", "https://h.test/mcp?mode=a&api_key=abc123&x=1", "https://h.test/mcp?mode=a&api_key=${API_KEY}&x=1"},
		{"", "https://h.test/mcp?token=abc123", "https://h.test/mcp?token=${TOKEN}"},
		{"DATABASE_URL", "postgres://pg:pg@h.test/pg", "postgres://pg:${PASSWORD}@h.test/pg"},
		{"", "--token=abc123", "--token=${TOKEN}"},
		{"header", "Authorization: Bearer abc123", "Authorization: Bearer ${AUTHORIZATION}"},
		{"e", "DB_PASSWORD=abc123", "DB_PASSWORD=${DB_PASSWORD}"},
		{"ANYTHING", token, "${TOKEN}"},
		{"K", "${MY_KEY:-abc123}", "${MY_KEY}"},
		{"PGPASSWORD", "abc", "${PGPASSWORD}"},
		{"MYSQL_PWD", "abc", "${MYSQL_PWD}"},
		{"SECRET_KEY_BASE", "abc", "${SECRET_KEY_BASE}"},
		{"API_KEY_2", "abc", "${API_KEY_2}"},
		{"GITHUB_TOKEN_WORK", "abc", "${GITHUB_TOKEN_WORK}"},
		{"DB_PASSWORD", "1234", "${DB_PASSWORD}"},
		{"AWS_SECRET_ACCESS_KEY", "/k7Qp/Zx91+mWv", "${AWS_SECRET_ACCESS_KEY}"},
		{"PASSWORD", "pa$SWORD", "${PASSWORD}"},
		{"config", `{"id": "a", "apiKey": "abc"}`, `{"id": "a", "apiKey": "${APIKEY}"}`},
		{"", `--config={"h":{"Authorization":"Bearer abc"}}`, `--config={"h":{"Authorization":"Bearer ${AUTHORIZATION}"}}`},
		{"", "https://abc12345@h.test/mcp", "https://${TOKEN}@h.test/mcp"},
		{"", "git+https://abc12345:x-oauth-basic@h.test/a", "git+https://${TOKEN}:x-oauth-basic@h.test/a"},
		{"c", "serve --port 1 --api-key 'a b' -v", "serve --port 1 --api-key '${API-KEY}' -v"},
		{"", "--env=TOKEN=abc", "--env=TOKEN=${TOKEN}"},
		{"HOOK_URL", "https://hooks.slack.com/services/T01/B02/" + random, "https://hooks.slack.com/services/T01/B02/${TOKEN}"},
		{"", "https://api.telegram.org/bot12:" + random + "/sendMessage", "https://api.telegram.org/bot${TOKEN}/sendMessage"},
		{"", "post -u me:" + random + " a", "post -u me:${PASSWORD} a"},
		{"DSN", "Server=h;Uid=me;Pwd=abc;", "Server=h;Uid=me;Pwd=${PWD};"},
	} {
		if got, found := Remove(c.name, c.text, strings.ToUpper); got != c.want || len(found) != 1 {
			t.Errorf("%s = %s: got %s with %v, want %s", c.name, c.text, got, found, c.want)
		}
	}
}

func TestRemoveLeavesWhatIsNoSecret(t *testing.T) {
	for name, text := range map[string]string{
		"API_KEY": "${KEY}", "Authorization": "Bearer ${KEY:-}", "TOKEN": "$TOKEN", "MODE": "${MODE:-dev}", "SECRET": "",
		"MAX_TOKENS": "4096", "AUTH": "oauth", "TOKEN_FILE": "t.json", "MONKEY": "george", "SSH_KEY": "~/.ssh/id",
		"PUBLIC_KEY": "abc123", "auth": "--verbose", "url": "https://h.test:8080/a@b?key=${K}", "e": "TFE_TOKEN=${TFE_TOKEN}",
		"PWD": "/work", "CREDENTIALS": "/Users/me/My Keys/a.json", "SECRET_NAME": "db", "AUTH_DOMAIN": "a1.test", "TOKEN_ENCODING": "cl100k_base",
		"d": "docker run -u 1000:1000 --user $(id -u):$GROUP_ID a", "KEY_ORDER": "ascending", "repo": "ssh://git@h.test/a", "db": "postgres://postgres@h.test/a", "c": "run --token $(cat t) --no-auth x",
	} {
		if got, found := Remove(name, text, strings.ToUpper); got != text || found != nil {
			t.Errorf("%s = %s became %s", name, text, got)
		}
	}
}

// In these, %s stands where a key is.
var settings = []string{
	"{ \"auth\" : {\"id\": \"me\"},\r\n \"args\": [\"--key\", \"%s\", \"\\u00e9\"], \"key\":\"%s\"}",
	`{"url": "https://h.test//a", "key": ["%s", "%s"], /* "key": "%s" */ "args": ["-y", "a"], // "key": "%s"`,
	"model = 'a'\n[mcp_servers.db]\nargs = [\n  '--key', \"%s\",\n]\nenv = { KEY = \"%s\", A = 1 }\n# key = \"%s\"\n",
}

func TestRemoveFromSettingsKeepsTheRest(t *testing.T) {
	for _, document := range settings {
		got, found := RemoveFromSettings(strings.ReplaceAll(document, "%s", "abc123"), false)
		if want := strings.ReplaceAll(document, "%s", "${KEY}"); got != want || len(found) != strings.Count(document, "%s") {
			t.Errorf("got %s with %v, want %s", got, found, want)
		}
	}
	const named = `{"env_http_headers": {"Authorization": "SHOP2_AUTHORIZATION_HEADER"}}`
	if got, _ := RemoveFromSettings(named, false); got != named {
		t.Errorf("a variable's name is taken for a key: %s", got)
	}
	const manifest = `{"options": [{"key": "theme"}], "mcpServers": {"a": {"env": {"KEY": "%s", "TOKEN": "your-token-here"}}}, "key": "b"}`
	if got, _ := RemoveFromSettings(strings.Replace(manifest, "%s", "abc", 1), true); got != strings.Replace(manifest, "%s", "${KEY}", 1) {
		t.Errorf("of a manifest, got %s", got)
	}
}

func TestTwoCredentialsNeverShareAVariable(t *testing.T) {
	variables := Variables{Owner: "db"}
	got, _ := variables.Remove("", "a://u:one@h b://u:two@h c://u:one@h --token one --key your-key --api-key your-key")
	if want := "a://u:${DB_PASSWORD}@h b://u:${DB_PASSWORD_2}@h c://u:${DB_PASSWORD}@h --token ${DB_TOKEN} --key ${DB_KEY} --api-key ${DB_API_KEY}"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestOnlyTheServersOfAHeaderAreSearched(t *testing.T) {
	const page = "---\ndescription: 'key: value'\nmcpServers:\n- db:\n    env: {API_KEY: one, A: b, TOKEN: '${T}'}\n\n    args:\n      - --token\n      - \"two\"\n" +
		"password: words\nauth:\n  key: three\n---\nauth:\n  key: shown\n"
	for _, text := range []string{page, "\ufeff" + strings.ReplaceAll(page, "\n", "\r\n"), "# Title\n" + page} {
		if got, want := InHeader(text), []Found{{"API_KEY", "one"}, {"token", "two"}, {"key", "three"}}; !slices.Equal(got, want) {
			t.Errorf("in %q: got %v", text, got)
		}
	}
}

func TestAStubIsOnlyWords(t *testing.T) {
	for value, want := range map[string]bool{
		"your-api-key": true, "<paste it>": true, "ghp_xxxxxxxx": true, "YOUR_TOKEN_HERE": true, "sk-...": true, "...": true, "CONTEXT7_API_KEY": true, "B2B_TOKEN_2": true, "ntn_****": true, "OPENAI_API_KEY": true,
		"q7xXx9LmT2": false, "qwxXxRtyUio": false, "sk-example-9f8a7b6c": false, "hunter": false,
	} {
		if got := (Found{Value: value}).IsStub(); got != want {
			t.Errorf("%s: got %v", value, got)
		}
	}
}

func TestCopiesAreFoundHoweverTheyAreSpelled(t *testing.T) {
	keys := Keys{}.With("a.json", Found{Name: "token", Value: "k7/Qp_é+91mWv"}, Found{Name: "password", Value: "postgres"})
	for _, spelled := range []string{"k7/Qp_é+91mWv", `\u006b7\/Qp\_\u00E9+91mWv`, "k7%2FQp_%C3%A9%2b91mWv", "k7/Qp_\né+91mWv"} {
		if got := keys.Redact("postgres " + spelled + "."); got != "postgres REDACTED." {
			t.Errorf("%s gives %s", spelled, got)
		}
		wide, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(spelled, "\n", ""))
		// The padding puts the copy across two pieces.
		for _, content := range []string{wide, strings.Repeat(" ", 1<<20-5) + spelled} {
			if key, err := keys.Find(strings.NewReader(content)); key == nil || err != nil {
				t.Errorf("%q is not found: %v", strings.TrimSpace(content), err)
			}
		}
	}
	if key, _ := keys.Find(strings.NewReader("postgres k7/Qp_")); key != nil {
		t.Errorf("found %s", key.Value)
	}
}

func FuzzScrub(f *testing.F) {
	for _, document := range settings {
		f.Add(document, "a \\u00e9 %41")
	}
	f.Fuzz(func(t *testing.T, document, around string) {
		clean, found := RemoveFromSettings(document, false)
		if found == nil && clean != document || json.Valid([]byte(document)) && !json.Valid([]byte(clean)) {
			t.Fatalf("with %v taken out, it became %q", found, clean)
		}
		Keys{}.With("a", slices.Concat(found, InHeader("---\nauth:"+document), InAddresses(document))...).Redact(document)

		const key = "Zq8k2Lw0Pm5Rt7Vx"
		planted, _ := json.Marshal(map[string]any{"a": around, "env": map[string]string{"API_KEY": key}, "z": document})
		clean, found = RemoveFromSettings(string(planted), false)
		if clean = (Keys{}).With("a", found...).Redact(clean); strings.Contains(clean, key) {
			t.Fatalf("the key is still in %s", clean)
		}
	})
}
