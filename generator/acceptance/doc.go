// Package acceptance holds the tests that run generated packages in the real DSH. It has no code of its own.
package acceptance
