echo counted
