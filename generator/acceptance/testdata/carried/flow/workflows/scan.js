export const meta = { name: 'scan', description: 'Scans.', phases: [{ title: 'Find' }] }

const plain = await agent(`[flow plain] Scan ${args[0]}.`, { model: 'opus', effort: 'high' })
const typed = await agent('[flow typed]', {
  agentType: 'flow:flow-worker',
  phase: 'Find',
  schema: {
    type: 'object',
    required: ['count'],
    properties: { count: { type: 'integer', minimum: 0 }, note: { type: ['string', 'null'] } },
  },
})
await agent('[flow explorer]', { agentType: 'Explore' })
return `${plain}, ${typed.count}, ${budget.total}`
