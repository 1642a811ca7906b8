export const meta = { name: 'tally', description: 'Asks an agent.' }

return await agent('Look around.')
