export const meta = { name: 'survey', description: 'Asks an agent.' }

return await agent('Look around.')
