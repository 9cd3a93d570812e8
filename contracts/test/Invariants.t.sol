// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Points} from "../src/Points.sol";
import {Staking} from "../src/Staking.sol";
import {Crowd} from "./Crowd.sol";
import {deploy, vm} from "./Vm.sol";

contract InvariantsTest {
    struct FuzzSelector {
        address addr;
        bytes4[] selectors;
    }

    Crowd private crowd;
    Points private points;
    Staking private staking;
    bytes4[] private moves = [
        Crowd.stake.selector,
        Crowd.unstake.selector,
        Crowd.claim.selector,
        Crowd.operate.selector,
        Crowd.wait.selector
    ];

    function setUp() public {
        crowd = Crowd(deploy("Crowd", ""));
        (points, staking) = crowd.contracts();
    }

    function targetContracts() external view returns (address[] memory targets) {
        targets = new address[](1);
        targets[0] = address(crowd);
    }

    function targetSelectors() external view returns (FuzzSelector[] memory targets) {
        targets = new FuzzSelector[](1);
        targets[0] = FuzzSelector(address(crowd), moves);
    }

    function invariant_StakesSumToCustody() public view {
        uint256[2] memory totals;
        for (uint256 pool; pool < crowd.POOLS(); ++pool) {
            (, uint256 stake,) = staking.poolOf(crowd.kindOf(pool), crowd.targetOf(pool));
            vm.assertEq(stake, crowd.poolStake(pool));
            totals[crowd.kindOf(pool)] += stake;
        }
        vm.assertEq(staking.totalStaked(0), totals[0]);
        vm.assertEq(staking.totalStaked(1), totals[1]);
        vm.assertEq(staking.weightedStake(), crowd.weightedStake());
        vm.assertEq(
            points.balanceOf(address(staking)),
            totals[0] + totals[1] + staking.budget() - staking.paid()
        );
    }

    function invariant_PaidOwedAndIdleSumToEmittedWithinTheBudget() public view {
        uint256 units = staking.paid() * staking.UNITS_PER_WEI() + staking.idleUnits();
        for (uint256 who; who < crowd.PEOPLE(); ++who) {
            units += crowd.owedUnits(who);
        }
        vm.assertEq(units, staking.emitted() * staking.UNITS_PER_WEI());
        vm.assertLe(staking.emitted(), staking.budget());
    }

    function invariant_EverySecondIsPaidAtTheWeightsItHad() public view {
        for (uint256 who; who < crowd.PEOPLE(); ++who) {
            vm.assertEq(crowd.claimed(who) * 5e36 + crowd.owedUnits(who), crowd.earnedUnits(who));
        }
    }

    function invariant_EveryPointIsInItsOwnersWalletOrPositions() public view {
        for (uint256 who; who < crowd.PEOPLE(); ++who) {
            uint256 total = points.balanceOf(crowd.person(who));
            Staking.Holding[] memory holdings = staking.holdingsOf(crowd.person(who));
            for (uint256 i; i < holdings.length; ++i) {
                vm.assertGt(holdings[i].amount, 0);
                total += holdings[i].amount;
            }
            vm.assertEq(total, crowd.granted(who) + crowd.claimed(who));
        }
    }

    function invariant_EveryoneCanLeaveWithTheirPrincipalAndRewards() public {
        uint256 snapshot = vm.snapshotState();
        crowd.cashOut();
        for (uint256 who; who < crowd.PEOPLE(); ++who) {
            // Less than a wei stays behind in each of the staking and the two building rewards.
            uint256 due = crowd.granted(who) + crowd.earnedUnits(who) / 5e36;
            vm.assertApproxEqAbs(points.balanceOf(crowd.person(who)), due, 2);
        }
        vm.revertToState(snapshot);
    }
}
