// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Points} from "../src/Points.sol";
import {RewardStream} from "../src/RewardStream.sol";
import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {vm} from "./Vm.sol";

contract ScheduleTest is Contest {
    uint256 private constant END = START + DURATION;

    function setUp() public {
        _enter(RATE, HIGH_CAP);
    }

    function test_AStakeBeforeTheStartEarnsFromTheStart() public {
        vm.assertEq(staking.budget(), RATE * DURATION);
        vm.warp(START);
        vm.assertEq(staking.emitted() + staking.idleUnits() + _owedUnits(SCOUT), 0);
        _wait(100);
        vm.assertEq(_claimable(SCOUT), 80 * RATE);
        vm.assertEq(_claimable(ADA), 20 * RATE);
    }

    function test_ACallAtATimeBeforeTheLastStakeSeesThatStakesTime() public {
        _grant(SCOUT, 2 * BP);
        vm.warp(START + 100);
        _stake(SCOUT, BUILDER, ADA, BP);
        vm.warp(START + 99);
        vm.assertEq(_claimable(SCOUT), 80 * RATE);
        _stake(SCOUT, BUILDER, ADA, BP);
        vm.warp(START + 101);
        vm.assertEq(staking.emitted(), 101 * RATE);
        vm.assertApproxEqAbs(_claimable(SCOUT) + _claimable(ADA), 101 * RATE, 2);
    }

    function test_AStartThatHasPassedMeansTheDeployment() public {
        _launchAt(START + 1 days, RATE, HIGH_CAP);
        vm.assertEq(staking.startsAt(), START + 1 days);
        vm.assertEq(staking.budget(), RATE * (DURATION - 1 days));
        vm.assertEq(staking.emitted(), 0);
    }

    function test_AnEndBeforeTheStartEmitsNothingAndLetsEveryoneOut() public {
        _end();
        vm.assertTrue(staking.ended());
        vm.assertEq(staking.endsAt(), START - 7 days);
        vm.warp(START + 1 days);
        _unstake(SCOUT, BUILDER, ADA, BP);
        vm.assertEq(points.balanceOf(SCOUT), BP);
        vm.assertEq(staking.emitted() + staking.idleUnits() + _owedUnits(SCOUT), 0);
    }

    function test_AnExtensionIsFundedAndPaidToTheLastWei() public {
        vm.warp(END - 1);
        vm.expectEmit(address(staking));
        emit Staking.Extended(END + 30 days);
        _extend(END + 30 days);
        vm.assertEq(staking.budget(), RATE * (DURATION + 30 days));

        vm.warp(END + 31 days);
        _claim(SCOUT);
        _claim(ADA);
        vm.assertEq(staking.paid(), staking.budget());
        _unstake(SCOUT, BUILDER, ADA, BP);
        vm.assertEq(points.balanceOf(address(staking)), 0);
    }

    function test_AnExtensionMustBeLater() public {
        vm.expectRevert(RewardStream.InvalidEmission.selector);
        _extend(END);
    }

    function test_AContestThatHasEndedIsNotRevived() public {
        uint256 running = vm.snapshotState();
        _end();
        vm.expectRevert(Staking.ContestEnded.selector);
        _extend(END + 1);
        vm.revertToState(running);
        vm.warp(END);
        vm.expectRevert(Staking.ContestEnded.selector);
        _extend(END + 1);
    }

    function test_AnExtensionThatCouldOverflowOrCannotBeFundedIsRefused() public {
        vm.expectRevert(RewardStream.InvalidEmission.selector);
        _extend(uint256(type(uint40).max) + 1);
        _grant(RIVAL, type(uint96).max - points.totalSupply());
        vm.expectRevert(Points.SupplyExceeded.selector);
        _extend(END + 1);

        _enter(type(uint96).max / (2 * DURATION), HIGH_CAP);
        vm.expectRevert(RewardStream.InvalidEmission.selector);
        _extend(END + DURATION + 1);
    }

    function test_TheLongestExtensionAtTheHighestCapStillSettles() public {
        uint256 rate = type(uint96).max / (4 * DURATION);
        _launchAt(START, rate, type(uint152).max / 100 / (2 * DURATION));
        _open(BUILDER, ADA, 100);
        _grant(SCOUT, 1);
        _stake(SCOUT, BUILDER, ADA, 1);
        vm.expectRevert(RewardStream.InvalidEmission.selector);
        _extend(END + DURATION + 1);
        _extend(END + DURATION);

        vm.warp(END + DURATION);
        _unstake(SCOUT, BUILDER, ADA, 1);
        vm.assertEq(
            _owedUnits(SCOUT) + _owedUnits(ADA) + staking.idleUnits(),
            staking.budget() * staking.UNITS_PER_WEI()
        );
    }

    function test_OnlyStakingDrawsFunds() public {
        vm.expectRevert(Points.NotStaking.selector);
        vm.prank(OPERATOR);
        points.fund(1);
    }

    /// @dev Deploys a week ahead, and stakes at once.
    function _enter(uint256 rate, uint256 cap) private {
        _launchAt(START - 7 days, rate, cap);
        _open(BUILDER, ADA, 1);
        _grant(SCOUT, BP);
        _stake(SCOUT, BUILDER, ADA, BP);
    }
}
