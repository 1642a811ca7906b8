export const POLICY = 'The stand-in policy, with {{braces}}.'
