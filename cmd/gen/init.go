package main

import "github.com/spf13/cobra"

func newInitCommand(*console) *cobra.Command { return &cobra.Command{Use: "init", Hidden: true} }
