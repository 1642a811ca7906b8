#!/bin/sh
echo audited
