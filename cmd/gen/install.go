package main

import "github.com/spf13/cobra"

func newInstallCommand(*console) *cobra.Command { return &cobra.Command{Use: "install", Hidden: true} }
