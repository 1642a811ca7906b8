package main

import "github.com/spf13/cobra"

func newUpdateCommand(*console) *cobra.Command { return &cobra.Command{Use: "update", Hidden: true} }
