package config

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"dshgen/generator/internal/feature"
	"dshgen/generator/internal/promise"
	"dshgen/generator/internal/spec"
)

var (
	namespaceStart = regexp.MustCompile(`^[^a-z]+`)
	namespaceSign  = regexp.MustCompile(`[^a-z0-9-]`)
)

type liveData struct {
	Namespace string `json:"namespace"`
	// ServerPrefixes start the names of the tools whose results may repeat a secret.
	ServerPrefixes []string `json:"serverPrefixes,omitempty"`
}

type cardData struct {
	liveData
	Title       spec.Localized  `json:"title"`
	Description spec.Localized  `json:"description"`
	Fields      []feature.Field `json:"fields"`
	// AsksHost reports that the card shows things that DSH's settings do not hold.
	AsksHost bool `json:"asksHost"`
	// Commands are those of other parts that only answer the user.
	Commands []string `json:"commands,omitempty"`
}

// hasCard is false for a port whose only setting is the switch that every announcement brings: that is not worth a
// client half.
func hasCard(in *feature.Input, fields []feature.Field) bool {
	return len(in.Spec.Config) > 0 || slices.ContainsFunc(fields, func(field feature.Field) bool { return field.Name != "announce" })
}

// addCard gives the fields their store, their commands and their card. The part in the host half injects nothing,
// because the rest of the plugin, its safety code above all, would wait for it too.
func addCard(in *feature.Input, part *feature.Part) {
	if !hasCard(in, part.Fields) {
		return
	}
	for _, field := range part.Fields {
		if field.Command != "" {
			part.Promises.Commands = append(part.Promises.Commands, promise.Command{Name: field.Command, Input: "status"})
		}
	}
	data := liveData{Namespace: SettingsNamespace(in.Spec.Package.Name)}
	var with []string
	if slices.ContainsFunc(part.Fields, hasVariable) {
		with = append(with, "host/config/variables.ts")
	}
	if slices.ContainsFunc(part.Fields, isSecret) {
		with = append(with, "host/config/secrets.ts")
		for _, earlier := range in.Earlier {
			for _, server := range earlier.Promises.Servers {
				data.ServerPrefixes = append(data.ServerPrefixes, "mcp__"+server.Name+"__")
			}
		}
	}
	asksHost := with != nil || runningServers(in) != nil
	if asksHost {
		with = append(with, "host/config/card.ts")
	}
	part.Host = &feature.Code{Module: "host/config/live.ts", With: with, Data: data, LoadsSettings: true}
	title, description := feature.DisplayText(in)
	part.Client = &feature.Code{Module: "client/card/index.tsx", Inject: []string{"slots", "locale"}, Data: cardData{
		liveData: data, Title: title, Description: description, Fields: part.Fields, AsksHost: asksHost, Commands: answeringCommands(in),
	}}
}

func answeringCommands(in *feature.Input) (names []string) {
	for _, earlier := range in.Earlier {
		for _, command := range earlier.Promises.Commands {
			if command.File == "" {
				names = append(names, command.Name)
			}
		}
	}
	return names
}

// SettingsNamespace names the section of settings.yaml. It is the package's name wherever DSH allows that,
// because DSH 0.1.7 moves each section to the row of the same name.
func SettingsNamespace(packageName string) string {
	name := namespaceStart.ReplaceAllString(strings.ToLower(packageName), "")
	return cmp.Or(namespaceSign.ReplaceAllString(name, "-"), "plugin")
}
