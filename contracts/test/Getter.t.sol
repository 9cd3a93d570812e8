// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Getter} from "../src/Getter.sol";
import {Contest} from "./Contest.sol";
import {vm} from "./Vm.sol";

contract GetterTest is Contest {
    function setUp() public {
        _launch(RATE, HIGH_CAP);
        _open(BUILDER, ADA, 10);
        _open(PROJECT, BO, 10);
        _open(BUILDER, SCOUT, 20);
        _grant(SCOUT, 1000 * BP);
        _grant(RIVAL, 1000 * BP);
        _stake(SCOUT, PROJECT, BO, 200 * BP);
        _stake(SCOUT, BUILDER, ADA, 300 * BP);
        _stake(RIVAL, BUILDER, SCOUT, 250 * BP);
    }

    function test_TotalsAreOfTheGettersKind() public view {
        vm.assertEq(builders.getTotalStakingAmount(), 550 * BP);
        vm.assertEq(projects.getTotalStakingAmount(), 200 * BP);

        address[] memory targets = new address[](3);
        (targets[0], targets[1], targets[2]) = (ADA, BO, SCOUT);
        uint256[] memory amounts = builders.getTotalStakedAmount(targets);
        vm.assertEq(amounts[0], 300 * BP);
        vm.assertEq(amounts[1], 0);
        vm.assertEq(amounts[2], 250 * BP);
    }

    function test_BalancesAreAccountWideAndStakesAreOfOneKind() public view {
        Getter.StakeStats memory stats = builders.getUserStakeStats(SCOUT);
        vm.assertEq(stats.totalBalance, 1000 * BP);
        vm.assertEq(stats.available, 500 * BP);
        vm.assertEq(stats.staked, 300 * BP);
        vm.assertEq(stats.stakedOnMe, 250 * BP);

        stats = projects.getUserStakeStats(SCOUT);
        vm.assertEq(stats.totalBalance, 1000 * BP);
        vm.assertEq(stats.staked, 200 * BP);
        vm.assertEq(stats.stakedOnMe, 0);
    }

    function test_RewardStatsAreAccountWideAndFollowAClaim() public {
        _wait(1000);
        Getter.RewardStats memory stats = projects.getUserRewardStats(SCOUT);
        vm.assertEq(stats.claimable, 5 * BP);
        vm.assertEq(stats.stakingClaimable, 4 * BP);
        vm.assertEq(stats.buildingClaimable, BP);
        vm.assertEq(stats.nextClaimAt, 0);

        _claim(SCOUT);
        stats = builders.getUserRewardStats(SCOUT);
        vm.assertEq(stats.claimable, 0);
        vm.assertEq(stats.claimed, 5 * BP);
        vm.assertEq(stats.nextClaimAt, START + 1000 + 2 hours);
    }

    function test_PositionsAreThoseOpenUnderThatKind() public {
        _unstake(SCOUT, PROJECT, BO, 200 * BP);
        vm.assertEq(projects.getUserPositions(SCOUT).length, 0);
        _stake(SCOUT, PROJECT, BO, BP);

        Getter.Position[] memory positions = builders.getUserPositions(SCOUT);
        vm.assertEq(positions.length, 1);
        vm.assertEq(positions[0].target, ADA);
        vm.assertEq(positions[0].amount, 300 * BP);
    }

    function test_TheRateReadsZeroOnceEndedButNotWhilePaused() public {
        _pause(true);
        _wait(5);
        Getter.Emission memory emission = builders.getEmission();
        vm.assertEq(emission.rate, RATE);
        vm.assertEq(emission.cap, HIGH_CAP);
        vm.assertEq(emission.weightedStake, 10_000 * BP);
        vm.assertEq(emission.endsAt, START + DURATION);
        vm.assertEq(emission.blockNumber, block.number);
        vm.assertEq(emission.timestamp, START + 5);
        vm.assertTrue(emission.paused);

        _end();
        vm.assertEq(builders.getEmission().rate, 0);
        vm.assertEq(builders.getEmission().endsAt, START + 5);
    }

    function test_ABannedPoolIsStillOpenUnlikeAnUnknownOne() public {
        _weigh(BUILDER, ADA, 0);
        vm.assertTrue(builders.getPool(ADA).open);
        vm.assertFalse(builders.getPool(BO).open);
    }

    function test_ThereIsNoGetterOfAThirdKind() public {
        vm.expectRevert(Getter.UnknownKind.selector);
        new Getter(staking, 2);
    }
}
