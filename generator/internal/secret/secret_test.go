package secret

import (
	"strings"
	"testing"
)

func TestRemove(t *testing.T) {
	token := "ghp_" + strings.Repeat("a1", 18)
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
	} {
		if got, found := Remove(name, text, strings.ToUpper); got != text || found != nil {
			t.Errorf("%s = %s became %s", name, text, got)
		}
	}
}

func TestRemoveFromJSONKeepsTheRest(t *testing.T) {
	const document = "{ \"auth\" : {\"id\": \"me\"},\r\n \"args\": [\"--key\", \"%s\", \"\\u00e9\"], \"token\":\"%s\"}"
	got, found := RemoveFromJSON(strings.ReplaceAll(document, "%s", "abc123"), func(string) string { return "V" })
	if want := strings.ReplaceAll(document, "%s", "${V}"); got != want || len(found) != 2 {
		t.Errorf("got %s with %v, want %s", got, found, want)
	}
}
