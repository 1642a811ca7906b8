package privacy

import (
	"bytes"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/fileset"
)

// The names are in lower case. A name with a folder in it matches the end of a path.
var (
	credentialNames = strings.Fields(`.envrc .dev.vars .netrc _netrc .pypirc .pgpass .my.cnf .htpasswd .git-credentials .vault-token
		.dockercfg .s3cfg .boto .docker/config.json .kube/config .cargo/credentials.toml .gem/credentials gh/hosts.yml kubeconfig
		.credentials.json credentials.json application_default_credentials.json token.json secrets.json secrets.yaml secrets.yml secrets.toml
		.claude.json settings.local.json claude.local.md .claude/history.jsonl .codex/auth.json .codex/history.jsonl
		oauth_creds.json google_accounts.json mcp-oauth-tokens.json .bash_history .zsh_history`)
	// homeCredentials count only at the root, as elsewhere the names may mean anything.
	homeCredentials   = []string{"/auth.json", "/history.jsonl"}
	credentialEndings = strings.Fields(`.env .p12 .pfx .jks .keystore .ppk .kdbx .tfstate .tfvars`)
	credentialFolders = strings.Fields(`.ssh .aws .gnupg .secrets .claude/projects .codex/sessions .gemini/tmp`)
	sshKeys           = strings.Fields(`id_rsa id_dsa id_ecdsa id_ed25519`)
	// templateWords mark a file that shows which values to set, as .env.example does.
	templateWords = strings.Fields(`example sample template tmpl dist`)
	// keyExtensions are those of files that may be a private key, or only a certificate or a program.
	keyExtensions = []string{"", ".pem", ".key", ".p8", ".asc"}
)

// largestKey is well above the size of a private key in PEM form, and of the settings of a package manager.
const largestKey = 32 << 10

var (
	backupEnding = regexp.MustCompile(`(?i)(?:~|\.(?:bak|backup|old|orig|save)(?:[._-]?\d[\w.-]*)?)$`)
	// accountKey is in the key file of a cloud's service account, which is named after its project.
	accountKey = regexp.MustCompile(`"private_key"\s*:\s*"-----BEGIN [A-Z ]+-----\\n[\w+/]{40}`)
	// registryLogin is in one of registryFiles if it has a login, and not just a variable for one.
	registryLogin = regexp.MustCompile(`(?i)(?:token|password|_auth|authident|\bkey)"?\s*[:= ]\s*["']?[^\s"'$=]|://[^\s/@:]*:[^\s/@$]+@`)
	registryFiles = strings.Fields(`.npmrc .yarnrc .yarnrc.yml bunfig.toml pip.conf pip.ini uv.toml`)
)

// Original gives the name of the file that a backup, such as .mcp.json.bak, was made of. Any other name stays.
func Original(name string) string {
	start := max(strings.LastIndexByte(name, '/'), 0)
	return name[:start] + backupEnding.ReplaceAllString(name[start:], "")
}

// IsCredential reports whether a file holds keys, logins or one person's settings. For a link, the target's name counts
// too.
func IsCredential(file fileset.File) bool {
	if hasCredentialName(file.Path) || file.Disk != "" && filepath.Base(file.Disk) != path.Base(file.Path) && hasCredentialName(filepath.Base(file.Disk)) {
		return true
	}
	var holdsKey func([]byte) bool
	switch base := Original(strings.ToLower(path.Base(file.Path))); {
	case file.Size > largestKey:
		return false
	case slices.Contains(registryFiles, base):
		holdsKey = registryLogin.Match
	case path.Ext(base) == ".json":
		holdsKey = accountKey.Match
	case slices.Contains(keyExtensions, path.Ext(base)):
		holdsKey = isPrivateKey
	default:
		return false
	}
	content, _ := file.Read() // The payload stage reports a file that cannot be read.
	return holdsKey(content)
}

func isPrivateKey(content []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(content), []byte("-----BEGIN ")) && bytes.Contains(content, []byte("PRIVATE KEY"))
}

func hasCredentialName(name string) bool {
	name = "/" + Original(strings.ToLower(name))
	base := path.Base(name)
	has := slices.ContainsFunc[[]string]
	switch {
	case slices.Contains(homeCredentials, name),
		has(credentialFolders, func(folder string) bool { return strings.Contains(name, "/"+folder+"/") }),
		has(credentialNames, func(known string) bool { return strings.HasSuffix(name, known) && name[len(name)-len(known)-1] == '/' }):
		return true
	case has(strings.FieldsFunc(base, func(r rune) bool { return r == '.' || r == '-' || r == '_' }), func(word string) bool { return slices.Contains(templateWords, word) }):
		return false
	case strings.HasSuffix(base, ".json"):
		return strings.HasPrefix(base, "client_secret") || strings.HasPrefix(base, "service-account") || strings.HasPrefix(base, "service_account") ||
			strings.HasPrefix(base, ".env.")
	}
	return has([]string{".env.", ".env-", ".env_", ".envrc."}, func(start string) bool { return strings.HasPrefix(base, start) }) ||
		has(credentialEndings, func(ending string) bool { return strings.HasSuffix(base, ending) }) ||
		has(sshKeys, func(key string) bool { return strings.HasPrefix(base, key) && !strings.HasSuffix(base, ".pub") })
}
