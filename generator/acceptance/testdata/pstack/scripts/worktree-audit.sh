#!/usr/bin/env bash
# A stand-in for upstream's audit, with the places that the port's rules look for.

# Transcripts dir: that of another host.
slug=project
transcripts="$HOME/.cursor/$slug"
last="-"
if [ -d "$transcripts" ]; then bucket=recent; else bucket=safe; fi
echo "chat $last, bucket $bucket"
