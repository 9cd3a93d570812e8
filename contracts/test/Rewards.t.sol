// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {bound, vm} from "./Vm.sol";

/// @notice Little is staked, so the cap sets the yield.
contract CappedRewardsTest is Contest {
    function setUp() public {
        _launch(RATE, DEFAULT_CAP);
        _open(BUILDER, ADA, 27);
        _grant(SCOUT, 1000 * BP);
    }

    function test_WeightOneHundredPaysStakersSixHundredPercentAYear() public {
        _weigh(BUILDER, ADA, 100);
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        _wait(365 days);
        vm.assertApproxEqAbs(_claimable(SCOUT), 6000 * BP, 1);
        vm.assertApproxEqAbs(_claimable(ADA), 1500 * BP, 1);
    }

    function test_OneFaucetDrawAtWeightTwentySevenEarnsThirtyOneInAWeek() public {
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        _wait(7 days);
        vm.assertApproxEqAbs(_claimable(SCOUT), 1620 * BP * 7 / 365, 1);
    }

    function test_TheFirstClaimHasNoWaitAndTheNextWaitsTwoHours() public {
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        _wait(1);
        _claim(SCOUT);
        _wait(2 hours - 1);
        vm.expectRevert(abi.encodeWithSelector(Staking.ClaimTooSoon.selector, START + 1 + 2 hours));
        _claim(SCOUT);
        _wait(1);
        (uint256 reward,) = _claim(SCOUT);
        vm.assertGt(reward, 0);
    }

    function test_NothingIsClaimedBeforeAnythingIsEarned() public {
        _wait(1 days);
        _stake(SCOUT, BUILDER, ADA, 1000 * BP);
        vm.expectRevert(Staking.NothingToClaim.selector);
        _claim(SCOUT);
    }

    function testFuzz_ClaimingOftenLosesNoFractionOfAWei(uint256 amount, uint16 gap) public {
        amount = bound(amount, 1e6, 1000 * BP);
        _open(BUILDER, BO, 27);
        _grant(RIVAL, 1000 * BP);
        _stake(SCOUT, BUILDER, ADA, amount);
        _stake(RIVAL, BUILDER, BO, amount);
        for (uint256 i; i < 5; ++i) {
            _wait(2 hours + uint256(gap));
            _claim(SCOUT);
            _claim(ADA);
        }
        _claim(RIVAL);
        _claim(BO);
        vm.assertEq(points.balanceOf(SCOUT), points.balanceOf(RIVAL));
        vm.assertEq(points.balanceOf(ADA), points.balanceOf(BO));
    }
}

/// @notice The cap is out of reach, so stakers share the whole rate: 10 BP in 1000 seconds.
contract SharedRewardsTest is Contest {
    function setUp() public {
        _launch(RATE, HIGH_CAP);
        _open(BUILDER, ADA, 10);
        _open(PROJECT, BO, 30);
        _grant(SCOUT, 1000 * BP);
        _grant(RIVAL, 1000 * BP);
        _stake(SCOUT, BUILDER, ADA, 100 * BP);
    }

    function test_PoolsShareByWeightAndSplitEightyTwenty() public {
        _stake(RIVAL, PROJECT, BO, 100 * BP);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 2 * BP);
        vm.assertEq(_claimable(ADA), BP / 2);
        vm.assertEq(_claimable(RIVAL), 6 * BP);
        vm.assertEq(_claimable(BO), 3 * BP / 2);
    }

    function test_ALateStakerSharesOnlyWhatFollows() public {
        _wait(1000);
        _stake(RIVAL, BUILDER, ADA, 300 * BP);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 10 * BP);
        vm.assertEq(_claimable(RIVAL), 6 * BP);
    }

    function test_OneClaimPaysStakingAndBuildingRewardsOfBothKinds() public {
        _open(BUILDER, SCOUT, 10);
        _open(PROJECT, SCOUT, 20);
        _stake(RIVAL, BUILDER, SCOUT, 100 * BP);
        _stake(RIVAL, PROJECT, SCOUT, 100 * BP);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 7 * BP / 2);

        vm.expectEmit(address(staking));
        emit Staking.Claimed(SCOUT, 2 * BP, 3 * BP / 2);
        _claim(SCOUT);
        vm.assertEq(points.balanceOf(SCOUT), 900 * BP + 7 * BP / 2);
        vm.assertEq(_claimable(SCOUT), 0);
    }

    function test_ABannedPoolKeepsWhatItEarnedAndEarnsNoMore() public {
        _wait(1000);
        _weigh(BUILDER, ADA, 0);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 8 * BP);
        vm.assertEq(_claimable(ADA), 2 * BP);
        vm.assertEq(staking.idleUnits(), 10 * BP * staking.UNITS_PER_WEI());
    }

    function test_StakesGoOnEarningThroughAPause() public {
        _pause(true);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 8 * BP);
    }

    function test_EmissionStopsAtTheBudget() public {
        _wait(2 * DURATION);
        _claim(SCOUT);
        _claim(ADA);
        vm.assertEq(staking.paid(), staking.budget());
        vm.assertEq(points.balanceOf(address(staking)), 100 * BP);
    }

    function test_EndingEarlyStopsEmissionAtThatSecond() public {
        _wait(1000);
        _end();
        _wait(1000);
        vm.assertEq(staking.emitted(), 10 * BP);
        vm.assertEq(_claimable(SCOUT), 8 * BP);
    }

    function testFuzz_AWeightChangeNeverRepricesThePast(
        uint256 amount,
        uint24 elapsed,
        uint8 weight
    ) public {
        _stake(RIVAL, PROJECT, BO, bound(amount, 1, 1000 * BP));
        _wait(uint256(elapsed) + 1);
        address[4] memory earners = [SCOUT, RIVAL, ADA, BO];
        uint256[4] memory owed;
        for (uint256 i; i < earners.length; ++i) {
            owed[i] = _owedUnits(earners[i]);
            vm.assertGt(owed[i], 0);
        }
        _weigh(BUILDER, ADA, weight % 101);
        for (uint256 i; i < earners.length; ++i) {
            vm.assertEq(_owedUnits(earners[i]), owed[i]);
        }
    }

    function test_ANewWeightPricesWhatFollows() public {
        _stake(RIVAL, PROJECT, BO, 100 * BP);
        _wait(1000);
        _weigh(BUILDER, ADA, 70);
        _wait(1000);
        vm.assertEq(_claimable(SCOUT), 2 * BP + 5.6e18);
        vm.assertEq(_claimable(RIVAL), 6 * BP + 2.4e18);
    }
}
