// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Points} from "../src/Points.sol";
import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {bound, deploy, vm} from "./Vm.sol";

contract PrincipalTest is Contest {
    function setUp() public {
        _launch(RATE, DEFAULT_CAP);
        _open(BUILDER, ADA, 27);
        _grant(SCOUT, 1000 * BP);
    }

    function test_AStakeMovesPointsIntoCustodyWithoutAnApproval() public {
        vm.expectEmit(address(staking));
        emit Staking.Staked(SCOUT, BUILDER, ADA, 400 * BP);
        _stake(SCOUT, BUILDER, ADA, 400 * BP);
        vm.assertEq(points.balanceOf(SCOUT), 600 * BP);
        vm.assertEq(points.balanceOf(address(staking)), staking.budget() + 400 * BP);
    }

    function test_PartOfAStakeCanBeWithdrawn() public {
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        vm.expectEmit(address(staking));
        emit Staking.Unstaked(SCOUT, BUILDER, ADA, 300 * BP);
        _unstake(SCOUT, BUILDER, ADA, 300 * BP);
        vm.assertEq(points.balanceOf(SCOUT), 300 * BP);
        vm.assertEq(builders.getPool(ADA).stake, 700 * BP);
    }

    function test_ZeroIsNeitherStakedNorUnstaked() public {
        vm.expectRevert(Staking.ZeroAmount.selector);
        _stake(SCOUT, BUILDER, ADA, 0);
        vm.expectRevert(Staking.ZeroAmount.selector);
        _unstake(SCOUT, BUILDER, ADA, 0);
    }

    function test_APoolMustBeOpenUnderThatKind() public {
        vm.expectRevert(Staking.UnknownPool.selector);
        _stake(SCOUT, BUILDER, BO, BP);
        vm.expectRevert(Staking.UnknownPool.selector);
        _stake(SCOUT, PROJECT, ADA, BP);
        vm.expectRevert(Staking.UnknownPool.selector);
        _stake(SCOUT, 2, ADA, BP);
        vm.expectRevert(Staking.UnknownPool.selector);
        _unstake(SCOUT, BUILDER, BO, BP);
    }

    function testFuzz_NobodyStakesMoreThanTheyHave(uint256 amount) public {
        vm.expectRevert(Staking.InsufficientBalance.selector);
        _stake(SCOUT, BUILDER, ADA, bound(amount, 1000 * BP + 1, type(uint256).max));
    }

    function testFuzz_NobodyWithdrawsMoreThanTheyStaked(uint256 amount) public {
        _grant(RIVAL, 1000 * BP);
        _stake(RIVAL, BUILDER, ADA, 1000 * BP);
        _stake(SCOUT, BUILDER, ADA, BP);
        vm.expectRevert(Staking.InsufficientStake.selector);
        _unstake(SCOUT, BUILDER, ADA, bound(amount, BP + 1, type(uint256).max));
    }

    function test_ABannedPoolTakesNoStake() public {
        _weigh(BUILDER, ADA, 0);
        vm.expectRevert(Staking.PoolBanned.selector);
        _stake(SCOUT, BUILDER, ADA, BP);
    }

    function test_APauseStopsStakesUntilItIsLifted() public {
        _pause(true);
        vm.expectRevert(Staking.StakingPaused.selector);
        _stake(SCOUT, BUILDER, ADA, BP);
        _pause(false);
        _stake(SCOUT, BUILDER, ADA, BP);
        vm.assertEq(builders.getPool(ADA).stake, BP);
    }

    function test_StakingClosesAtTheSecondTheContestEnds() public {
        _wait(DURATION - 1);
        _stake(SCOUT, BUILDER, ADA, BP);
        _wait(1);
        vm.expectRevert(Staking.ContestEnded.selector);
        _stake(SCOUT, BUILDER, ADA, BP);
    }

    function testFuzz_PrincipalAndRewardsComeOutAfterABanAPauseOrTheEnd(
        bool ban,
        bool pause,
        bool end,
        uint32 later
    ) public {
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        _wait(1 days);
        if (ban) _weigh(BUILDER, ADA, 0);
        if (pause) _pause(true);
        if (end) _end();
        _wait(later);

        _unstake(SCOUT, BUILDER, ADA, 1000 * BP);
        vm.assertEq(points.balanceOf(SCOUT), 1000 * BP);
        _claim(SCOUT);
        _claim(ADA);
        vm.assertGt(points.balanceOf(SCOUT), 1000 * BP);
        vm.assertGt(points.balanceOf(ADA), 0);
    }

    function testFuzz_NothingOverflowsAtTheLimitsOfRateCapAndSupply(bool oneWei) public {
        _launch(
            (type(uint96).max - 1) / DURATION / (oneWei ? 1 : 2), type(uint152).max / 100 / DURATION
        );
        uint256 amount = oneWei ? 1 : points.MAX_SUPPLY() - points.totalSupply();
        _open(BUILDER, ADA, 100);
        _grant(SCOUT, amount);
        _stake(SCOUT, BUILDER, ADA, amount);
        _wait(2 * DURATION);

        _unstake(SCOUT, BUILDER, ADA, amount);
        vm.assertEq(points.balanceOf(SCOUT), amount);
        vm.assertEq(
            _owedUnits(SCOUT) + _owedUnits(ADA) + staking.idleUnits(),
            staking.budget() * staking.UNITS_PER_WEI()
        );
    }

    function test_TheOperatorCannotMovePrincipal() public {
        _stake(SCOUT, BUILDER, ADA, 500 * BP);
        address successor = deploy("Staking", abi.encode(points, 1, 1, START, START + 1));
        vm.startPrank(OPERATOR);
        vm.expectRevert(Staking.InsufficientStake.selector);
        staking.unstake(BUILDER, ADA, 1);
        vm.expectRevert(Points.NotStaking.selector);
        points.collect(address(staking), 1);
        vm.expectRevert(Points.NotStaking.selector);
        points.release(OPERATOR, 1);
        vm.expectRevert(Points.NotTransferable.selector);
        points.transferFrom(address(staking), OPERATOR, 1);
        vm.expectRevert(Points.AlreadyBound.selector);
        points.bindStaking(successor);
    }

    function test_AThirtyThirdPositionWaitsUntilOneIsClosed() public {
        _spread(SCOUT, 32);
        vm.expectRevert(Staking.TooManyPositions.selector);
        _stake(SCOUT, BUILDER, ADA, BP);

        _stake(SCOUT, BUILDER, _nth(5), BP);
        _unstake(SCOUT, BUILDER, _nth(5), 2 * BP);
        _stake(SCOUT, BUILDER, ADA, BP);
        vm.assertEq(builders.getUserPositions(SCOUT).length, 32);
    }
}
