// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Staking} from "./Staking.sol";

/// @notice The page's read-only view of staking, deployed once for each kind of pool.
contract Getter {
    /// @dev `totalBalance` (available plus every stake) and `available` are account-wide;
    /// `staked` and `stakedOnMe` are of this getter's kind.
    struct StakeStats {
        uint256 totalBalance;
        uint256 available;
        uint256 staked;
        uint256 stakedOnMe;
    }

    /// @dev Account-wide, as one claim pays both kinds. `nextClaimAt` is 0 before the first claim.
    struct RewardStats {
        uint256 claimable;
        uint256 stakingClaimable;
        uint256 buildingClaimable;
        uint256 claimed;
        uint256 nextClaimAt;
    }

    struct Position {
        address target;
        uint256 amount;
    }

    /// @dev `rate` is 0 once the contest has ended.
    struct Emission {
        uint256 rate;
        uint256 cap;
        uint256 weightedStake;
        uint256 endsAt;
        bool paused;
        uint256 blockNumber;
        uint256 timestamp;
    }

    struct Pool {
        bool open;
        uint256 stake;
        uint32 weight;
    }

    Staking public immutable staking;
    uint8 public immutable kind;

    error UnknownKind();

    constructor(Staking staking_, uint8 kind_) {
        if (kind_ >= staking_.KINDS()) revert UnknownKind();
        staking = staking_;
        kind = kind_;
    }

    function getTotalStakingAmount() external view returns (uint256) {
        return staking.totalStaked(kind);
    }

    function getTotalStakedAmount(address[] calldata targets)
        external
        view
        returns (uint256[] memory amounts)
    {
        amounts = new uint256[](targets.length);
        for (uint256 i; i < targets.length; ++i) {
            (, amounts[i],) = staking.poolOf(kind, targets[i]);
        }
    }

    function getUserStakeStats(address account) external view returns (StakeStats memory stats) {
        stats.available = staking.points().balanceOf(account);
        stats.totalBalance = stats.available;
        (, stats.stakedOnMe,) = staking.poolOf(kind, account);
        Staking.Holding[] memory holdings = staking.holdingsOf(account);
        for (uint256 i; i < holdings.length; ++i) {
            stats.totalBalance += holdings[i].amount;
            if (holdings[i].kind == kind) stats.staked += holdings[i].amount;
        }
    }

    function getUserRewardStats(address account) external view returns (RewardStats memory stats) {
        uint256 unitsPerWei = staking.UNITS_PER_WEI();
        (uint256 stakingUnits, uint256[2] memory buildingUnits) = staking.owedUnits(account);
        stats.stakingClaimable = stakingUnits / unitsPerWei;
        stats.buildingClaimable = buildingUnits[0] / unitsPerWei + buildingUnits[1] / unitsPerWei;
        stats.claimable = stats.stakingClaimable + stats.buildingClaimable;
        (stats.claimed, stats.nextClaimAt) = staking.claimsOf(account);
    }

    function getUserPositions(address account) external view returns (Position[] memory positions) {
        Staking.Holding[] memory holdings = staking.holdingsOf(account);
        uint256 count;
        for (uint256 i; i < holdings.length; ++i) {
            if (holdings[i].kind == kind) ++count;
        }
        positions = new Position[](count);
        uint256 next;
        for (uint256 i; i < holdings.length; ++i) {
            if (holdings[i].kind != kind) continue;
            positions[next++] = Position(holdings[i].target, holdings[i].amount);
        }
    }

    function getEmission() external view returns (Emission memory) {
        return Emission({
            rate: staking.ended() ? 0 : staking.rate(),
            cap: staking.cap(),
            weightedStake: staking.weightedStake(),
            endsAt: staking.endsAt(),
            paused: staking.paused(),
            blockNumber: block.number,
            timestamp: block.timestamp
        });
    }

    function getPool(address target) external view returns (Pool memory pool) {
        (pool.open, pool.stake, pool.weight) = staking.poolOf(kind, target);
    }
}
