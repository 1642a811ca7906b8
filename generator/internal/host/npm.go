package host

import "context"

// newestNPMNode is the range of Node versions that npm 12 runs on.
const newestNPMNode = "^22.22.2 || ^24.15.0 || >=26.0.0"

// NPM sets up one version of npm, with a Node that it runs on.
func NPM(ctx context.Context, version string) (Toolchain, error) {
	tools, err := findNode(ctx, newestNPMNode, nil)
	if err != nil {
		return nil, err
	}
	npm, err := tools.npmPackage(ctx, "npm", version, nil)
	if err != nil {
		return nil, err
	}
	return append(Toolchain{binDir(npm)}, tools...), nil
}
