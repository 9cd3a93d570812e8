// Generated from contracts/src/Getter.sol by `npm run contracts`.
export const getterAbi = [
  {"inputs":[{"name":"staking_","type":"address"},{"name":"kind_","type":"uint8"}],"stateMutability":"nonpayable","type":"constructor"},
  {"inputs":[],"name":"UnknownKind","type":"error"},
  {"inputs":[],"name":"getEmission","outputs":[{"components":[{"name":"rate","type":"uint256"},{"name":"cap","type":"uint256"},{"name":"weightedStake","type":"uint256"},{"name":"endsAt","type":"uint256"},{"name":"paused","type":"bool"},{"name":"blockNumber","type":"uint256"},{"name":"timestamp","type":"uint256"}],"name":"","type":"tuple"}],"stateMutability":"view","type":"function"},
  {"inputs":[{"name":"target","type":"address"}],"name":"getPool","outputs":[{"components":[{"name":"open","type":"bool"},{"name":"stake","type":"uint256"},{"name":"weight","type":"uint32"}],"name":"pool","type":"tuple"}],"stateMutability":"view","type":"function"},
  {"inputs":[{"name":"targets","type":"address[]"}],"name":"getTotalStakedAmount","outputs":[{"name":"amounts","type":"uint256[]"}],"stateMutability":"view","type":"function"},
  {"inputs":[],"name":"getTotalStakingAmount","outputs":[{"name":"","type":"uint256"}],"stateMutability":"view","type":"function"},
  {"inputs":[{"name":"account","type":"address"}],"name":"getUserPositions","outputs":[{"components":[{"name":"target","type":"address"},{"name":"amount","type":"uint256"}],"name":"positions","type":"tuple[]"}],"stateMutability":"view","type":"function"},
  {"inputs":[{"name":"account","type":"address"}],"name":"getUserRewardStats","outputs":[{"components":[{"name":"claimable","type":"uint256"},{"name":"stakingClaimable","type":"uint256"},{"name":"buildingClaimable","type":"uint256"},{"name":"claimed","type":"uint256"},{"name":"nextClaimAt","type":"uint256"}],"name":"stats","type":"tuple"}],"stateMutability":"view","type":"function"},
  {"inputs":[{"name":"account","type":"address"}],"name":"getUserStakeStats","outputs":[{"components":[{"name":"totalBalance","type":"uint256"},{"name":"available","type":"uint256"},{"name":"staked","type":"uint256"},{"name":"stakedOnMe","type":"uint256"}],"name":"stats","type":"tuple"}],"stateMutability":"view","type":"function"},
  {"inputs":[],"name":"kind","outputs":[{"name":"","type":"uint8"}],"stateMutability":"view","type":"function"},
  {"inputs":[],"name":"staking","outputs":[{"name":"","type":"address"}],"stateMutability":"view","type":"function"},
] as const;
