exports.isSecret = (path) => path.endsWith('.env')
