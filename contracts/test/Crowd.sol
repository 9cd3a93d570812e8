// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Getter} from "../src/Getter.sol";
import {Points} from "../src/Points.sol";
import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {bound, vm} from "./Vm.sol";

/// @notice Makes the fuzzer's moves, and keeps its own books the slow way: position by position,
/// with no accumulator. Every person has a pool of each kind. No move here may revert.
contract Crowd is Contest {
    uint256 public constant PEOPLE = 3;
    uint256 public constant POOLS = 2 * PEOPLE;

    uint256[POOLS] public weight;
    uint256[POOLS][PEOPLE] public staked;
    uint256[PEOPLE] public granted;
    uint256[PEOPLE] public claimed;
    uint256[PEOPLE] public earnedUnits;
    uint256 private _endsAt = START + DURATION;

    constructor() {
        _launchAt(START - 30 days, RATE, DEFAULT_CAP);
        for (uint256 pool; pool < POOLS; ++pool) {
            weight[pool] = 1 + 19 * pool;
            _open(kindOf(pool), targetOf(pool), uint32(weight[pool]));
        }
    }

    /// @dev Amounts run from dust to enough to dilute the cap.
    function stake(uint256 who, uint256 pool, uint256 amount, uint8 size) external {
        (who, pool) = (who % PEOPLE, pool % POOLS);
        if (weight[pool] == 0 || staking.paused() || staking.ended()) return;
        amount = bound(amount, 1, [1000, 1000 * BP, 100_000 * BP][size % 3]);
        _grant(person(who), amount);
        _stake(person(who), kindOf(pool), targetOf(pool), amount);
        granted[who] += amount;
        staked[who][pool] += amount;
    }

    function unstake(uint256 who, uint256 pool, uint256 amount, bool all) external {
        (who, pool) = (who % PEOPLE, pool % POOLS);
        if (staked[who][pool] == 0) return;
        amount = all ? staked[who][pool] : bound(amount, 1, staked[who][pool]);
        _unstake(person(who), kindOf(pool), targetOf(pool), amount);
        staked[who][pool] -= amount;
    }

    function claim(uint256 who) public {
        who %= PEOPLE;
        Getter.RewardStats memory shown = builders.getUserRewardStats(person(who));
        if (shown.claimable == 0 || vm.getBlockTimestamp() < shown.nextClaimAt) return;
        _claim(person(who));
        claimed[who] += shown.claimable;
    }

    /// @dev Pauses and endings are rare, or most runs would stake nothing.
    function operate(uint256 pool, uint256 value) external {
        uint256 roll = uint256(keccak256(abi.encode(pool, value)));
        if (roll % 40 == 0 && !staking.ended()) {
            _end();
            _endsAt = vm.getBlockTimestamp();
        } else if (roll % 10 == 9 && !staking.ended()) {
            _endsAt += bound(value, 1, 60 days);
            _extend(_endsAt);
        } else if (roll % 10 == 1 || staking.paused()) {
            _pause(!staking.paused());
        } else {
            pool %= POOLS;
            weight[pool] = roll % 10 < 4 ? 0 : bound(value, 1, 100);
            _weigh(kindOf(pool), targetOf(pool), uint32(weight[pool]));
        }
    }

    function wait(uint256 duration) public {
        uint256 from = vm.getBlockTimestamp() > START ? vm.getBlockTimestamp() : START;
        _wait(bound(duration, 0, 50 days));
        uint256 to = vm.getBlockTimestamp() < _endsAt ? vm.getBlockTimestamp() : _endsAt;
        if (to > from && weightedStake() > 0) _accrue(to - from);
    }

    /// @notice Everyone withdraws and claims all they have, in whatever state the contest is.
    function cashOut() external {
        for (uint256 who; who < PEOPLE; ++who) {
            for (uint256 pool; pool < POOLS; ++pool) {
                this.unstake(who, pool, 0, true);
            }
        }
        wait(2 hours);
        for (uint256 who; who < PEOPLE; ++who) {
            claim(who);
        }
    }

    function contracts() external view returns (Points, Staking) {
        return (points, staking);
    }

    function owedUnits(uint256 who) external view returns (uint256) {
        return _owedUnits(person(who));
    }

    function poolStake(uint256 pool) public view returns (uint256 total) {
        for (uint256 who; who < PEOPLE; ++who) {
            total += staked[who][pool];
        }
    }

    function weightedStake() public view returns (uint256 total) {
        for (uint256 pool; pool < POOLS; ++pool) {
            total += poolStake(pool) * weight[pool];
        }
    }

    function person(uint256 who) public pure returns (address) {
        return _nth(who);
    }

    function kindOf(uint256 pool) public pure returns (uint8) {
        return uint8(pool / PEOPLE);
    }

    function targetOf(uint256 pool) public pure returns (address) {
        return person(pool % PEOPLE);
    }

    function _accrue(uint256 duration) private {
        uint256 shared = RATE * 1e36 / weightedStake();
        uint256 perWei = (shared < DEFAULT_CAP ? shared : DEFAULT_CAP) * duration;
        for (uint256 who; who < PEOPLE; ++who) {
            for (uint256 pool; pool < POOLS; ++pool) {
                uint256 brought = staked[who][pool] * weight[pool] * perWei;
                earnedUnits[who] += 4 * brought;
                earnedUnits[pool % PEOPLE] += brought;
            }
        }
    }
}
