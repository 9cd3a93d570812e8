// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Operated} from "../src/Operated.sol";
import {Points} from "../src/Points.sol";
import {RewardStream} from "../src/RewardStream.sol";
import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {deploy, vm} from "./Vm.sol";

contract OperatorTest is Contest {
    address[] private targets = [ADA, BO];
    uint32[] private weights = [10, 20];

    function setUp() public {
        _launch(RATE, DEFAULT_CAP);
    }

    function testFuzz_NobodyElseMakesOperatorCalls(address caller) public {
        vm.startPrank(caller == OPERATOR ? SCOUT : caller);
        vm.expectRevert(Operated.NotOperator.selector);
        staking.openPools(BUILDER, _targets(ADA), _weights(1));
        vm.expectRevert(Operated.NotOperator.selector);
        staking.setWeights(BUILDER, _targets(ADA), _weights(1));
        vm.expectRevert(Operated.NotOperator.selector);
        staking.setPaused(true);
        vm.expectRevert(Operated.NotOperator.selector);
        staking.endEarly();
        vm.expectRevert(Operated.NotOperator.selector);
        staking.extend(START + 2 * DURATION);
    }

    function test_TheOrganiserReplacesTheOperatorWhateverItHasDone() public {
        _grant(RIVAL, type(uint96).max - points.totalSupply());
        _pause(true);
        vm.expectEmit(address(points));
        emit Points.OperatorNamed(BO);
        vm.prank(ORGANISER);
        points.nameOperator(BO);

        vm.expectRevert(Operated.NotOperator.selector);
        _grant(RIVAL, 0);
        vm.expectRevert(Operated.NotOperator.selector);
        _end();
        vm.startPrank(BO);
        points.grant("new", SCOUT, 0);
        staking.setPaused(false);
        vm.assertFalse(staking.paused());
    }

    function testFuzz_NobodyElseNamesAnOperator(address caller) public {
        vm.expectRevert(Points.NotOrganiser.selector);
        vm.prank(caller == ORGANISER ? SCOUT : caller);
        points.nameOperator(BO);
        vm.expectRevert(Points.NotOrganiser.selector);
        vm.prank(OPERATOR);
        points.nameOperator(BO);
    }

    function test_TheOperatorIsNeverNobody() public {
        vm.expectRevert(Operated.ZeroAddress.selector);
        vm.prank(ORGANISER);
        points.nameOperator(address(0));
    }

    function test_WithoutAnOrganiserTheOperatorStays() public {
        points = Points(deploy("Points", abi.encode(OPERATOR, address(0))));
        vm.expectRevert(Points.NotOrganiser.selector);
        vm.prank(OPERATOR);
        points.nameOperator(BO);
    }

    function test_PoolsAreOpenedAndWeighedInBatches() public {
        vm.startPrank(OPERATOR);
        vm.expectEmit(address(staking));
        emit Staking.PoolOpened(PROJECT, BO, 20);
        staking.openPools(PROJECT, targets, weights);
        vm.assertEq(projects.getPool(ADA).weight, 10);

        weights = [30, 40];
        vm.expectEmit(address(staking));
        emit Staking.WeightSet(PROJECT, BO, 40);
        staking.setWeights(PROJECT, targets, weights);
        vm.assertEq(projects.getPool(ADA).weight, 30);
        vm.assertEq(projects.getPool(BO).weight, 40);
    }

    function test_OpeningAPoolAgainDoesNotLiftItsBan() public {
        _open(BUILDER, ADA, 10);
        _weigh(BUILDER, ADA, 0);
        vm.prank(OPERATOR);
        staking.openPools(BUILDER, targets, weights);
        vm.assertEq(builders.getPool(ADA).weight, 0);
        vm.assertEq(builders.getPool(BO).weight, 20);
    }

    function test_AMalformedBatchIsRefused() public {
        vm.expectRevert(Staking.UnknownKind.selector);
        _open(2, ADA, 1);
        vm.expectRevert(Operated.ZeroAddress.selector);
        _open(BUILDER, address(0), 1);
        vm.expectRevert(Staking.WeightTooHigh.selector);
        _open(BUILDER, ADA, 101);
        vm.expectRevert(Staking.UnknownPool.selector);
        _weigh(BUILDER, ADA, 1);

        vm.startPrank(OPERATOR);
        vm.expectRevert(Staking.LengthMismatch.selector);
        staking.openPools(BUILDER, targets, _weights(1));
        vm.expectRevert(Staking.LengthMismatch.selector);
        staking.setWeights(BUILDER, targets, _weights(1));
    }

    function test_AContestEndsOnce() public {
        _wait(1 days);
        _end();
        vm.expectRevert(Staking.ContestEnded.selector);
        _end();
    }

    function test_AnEmissionThatIsEmptyOrCouldOverflowIsRefused() public {
        _expectInvalid(RATE, DEFAULT_CAP, START);
        _expectInvalid(RATE, DEFAULT_CAP, (START + DURATION) * 1000);
        _expectInvalid(0, DEFAULT_CAP, START + DURATION);
        _expectInvalid(RATE, 0, START + DURATION);
        _expectInvalid(type(uint96).max / DURATION + 1, DEFAULT_CAP, START + DURATION);
        _expectInvalid(RATE, type(uint152).max / 100 / DURATION + 1, START + DURATION);
    }

    function _expectInvalid(uint256 rate, uint256 cap, uint256 endsAt) private {
        try new Staking(points, rate, cap, START, endsAt) {
            revert("The emission was accepted");
        } catch (bytes memory reason) {
            vm.assertTrue(bytes4(reason) == RewardStream.InvalidEmission.selector);
        }
    }
}
