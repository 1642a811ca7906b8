package feature

import (
	"fmt"
	"path"
	"slices"

	"dshgen/generator/internal/diag"
	"dshgen/generator/internal/needs"
)

type npmData struct {
	Projects []npmProject `json:"projects"`
}

type npmProject struct {
	// Folder is in the payload.
	Folder string `json:"folder"`
	// Files are the names in that folder that the installer may read.
	Files   []string `json:"files"`
	Command []string `json:"command"`
}

// installCommand follows a lockfile exactly, and runs no package's scripts.
func installCommand(lockfile string) []string {
	npm := []string{"--ignore-scripts", "--include=dev", "--prefix=.", "--prefer-offline", "--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error"}
	switch lockfile {
	case "bun.lock":
		return []string{"bun", "install", "--frozen-lockfile", "--ignore-scripts", "--linker=hoisted"}
	case "pnpm-lock.yaml":
		// Without the last two, pnpm would fetch and run the release of itself that package.json names.
		return []string{
			"pnpm", "install", "--frozen-lockfile", "--ignore-scripts", "--ignore-pnpmfile", "--ignore-workspace", "--config.node-linker=hoisted",
			"--config.manage-package-manager-versions=false", "--config.pm-on-fail=ignore",
		}
	case "", "yarn.lock": // npm takes versions from a yarn.lock.
		return append([]string{"npm", "install"}, npm...)
	}
	return append([]string{"npm", "ci"}, npm...)
}

// NPM installs the packages of upstream's Node projects, when the plugin first starts.
func NPM(in *Input) (Part, diag.List) {
	projects, problems := npmProjects(in)
	if len(projects) == 0 {
		return Part{}, problems
	}
	data := npmData{}
	part := Part{Name: "npm", Auxiliary: true}
	for _, project := range projects {
		install := npmProject{Folder: project.Folder, Files: []string{needs.Manifest}, Command: installCommand(project.Lockfile)}
		if project.Lockfile != "" {
			install.Files = append(install.Files, project.Lockfile)
		} else {
			problems.Add(diag.Notef(diag.NpmUnlocked, diag.Pos{File: in.fileName(path.Join(project.Folder, needs.Manifest))},
				"no lockfile that gen knows lies beside it, so each install takes the newest versions that it admits").
				WithHint("to fix them, ship a package-lock.json with payload.add"))
		}
		data.Projects = append(data.Projects, install)
		part.Runs = append(part.Runs, fmt.Sprintf("At its first start, %s installs the packages of %s, outside the sandbox and with no install script run.",
			install.Command[0], path.Join(project.Folder, install.Files[len(install.Files)-1])))
		if step := fmt.Sprintf("Have %s and the network at hand when the plugin first starts, as it installs its packages then.", install.Command[0]); !slices.Contains(part.Setup, step) {
			part.Setup = append(part.Setup, step)
		}
	}
	part.Host = &Code{Module: "host/features/npm.ts", Inject: []string{"subprocess"}, Data: data, Stage: StagePackages}
	return part, problems
}

func npmProjects(in *Input) (projects []needs.Project, problems diag.List) {
	for i, folder := range in.Spec.NPM {
		project, err := needs.ReadProject(in.Payload, folder)
		if err != nil {
			problems.Add(diag.Errorf(diag.NpmProject, in.Spec.ValueAt("npm", i), "these packages cannot be installed: %v", err).
				WithHint("name a folder whose package.json ships and asks only for packages of a registry, or remove this entry"))
		} else if !slices.ContainsFunc(projects, func(other needs.Project) bool { return other.Folder == project.Folder }) {
			projects = append(projects, project)
		}
	}
	return projects, problems
}
