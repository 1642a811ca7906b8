//go:build !linux && !darwin

package install

import "errors"

// exchange fails, as this system cannot swap two folders in one step.
func exchange(_, _ string) error { return errors.ErrUnsupported }
