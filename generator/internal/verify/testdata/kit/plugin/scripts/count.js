console.log('counted')
