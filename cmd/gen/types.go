package main

import "github.com/spf13/cobra"

func newTypesCommand(*console) *cobra.Command { return &cobra.Command{Use: "types", Hidden: true} }
