export const BUILDER_ORDERS = [
  '-user_state__active_score',
  '-user_state__rising',
  '-user_state__est_apy',
  'user_state__est_apy',
  '-user_state__total_staking',
  'user_state__total_staking',
] as const;

export type BuilderOrder = (typeof BUILDER_ORDERS)[number];

export function defaultBuilderOrder(stage: 'ongoing' | 'ended'): BuilderOrder {
  return stage === 'ended' ? '-user_state__total_staking' : '-user_state__active_score';
}
