// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {IERC20Errors} from "@openzeppelin/contracts/interfaces/draft-IERC6093.sol";
import {Operated} from "../src/Operated.sol";
import {Points} from "../src/Points.sol";
import {Staking} from "../src/Staking.sol";
import {Contest} from "./Contest.sol";
import {deploy, vm} from "./Vm.sol";

contract PointsTest is Contest {
    function setUp() public {
        _launch(RATE, DEFAULT_CAP);
        vm.deal(OPERATOR, 1 ether);
    }

    function test_AGrantPaysPointsAndGasMoney() public {
        vm.expectEmit(address(points));
        emit Points.Granted("faucet", SCOUT, 1000 * BP);
        vm.prank(OPERATOR);
        points.grant{value: 0.01 ether}("faucet", SCOUT, 1000 * BP);

        vm.assertEq(points.decimals(), 18);
        vm.assertEq(points.balanceOf(SCOUT), 1000 * BP);
        vm.assertEq(SCOUT.balance, 0.01 ether);
        vm.assertTrue(points.granted("faucet"));
    }

    function testFuzz_AnIdPaysOnceWhateverTheRepeatAsksFor(bytes32 id, uint80 first, uint80 second)
        public
    {
        vm.startPrank(OPERATOR);
        points.grant(id, SCOUT, first);
        vm.expectRevert(Points.AlreadyGranted.selector);
        points.grant{value: 1}(id, RIVAL, second);
    }

    function test_RefusedGasMoneyLeavesTheIdUnspent() public {
        vm.expectRevert(Points.GasMoneyRefused.selector);
        vm.prank(OPERATOR);
        points.grant{value: 1}("faucet", address(builders), BP);
        vm.assertFalse(points.granted("faucet"));
    }

    function test_NothingIsGrantedToTheStakingContract() public {
        vm.expectRevert(abi.encodeWithSelector(IERC20Errors.ERC20InvalidReceiver.selector, staking));
        _grant(address(staking), BP);
    }

    function test_TheSupplyStopsAtNinetySixBits() public {
        _grant(SCOUT, type(uint96).max - points.totalSupply());
        vm.expectRevert(Points.SupplyExceeded.selector);
        _grant(SCOUT, 1);
    }

    function test_OnlyTheOperatorGrantsAndBinds() public {
        vm.expectRevert(Operated.NotOperator.selector);
        points.grant("faucet", SCOUT, BP);
        vm.expectRevert(Operated.NotOperator.selector);
        points.bindStaking(address(staking));
    }

    function test_HoldersCannotTransferOrApprove() public {
        _grant(SCOUT, BP);
        vm.startPrank(SCOUT);
        vm.expectRevert(Points.NotTransferable.selector);
        points.transfer(RIVAL, BP);
        vm.expectRevert(Points.NotTransferable.selector);
        points.approve(RIVAL, BP);
        vm.expectRevert(Points.NotTransferable.selector);
        points.transferFrom(SCOUT, RIVAL, BP);
    }

    function test_BindingFundsTheWholeBudget() public view {
        vm.assertEq(staking.budget(), RATE * DURATION);
        vm.assertEq(points.balanceOf(address(staking)), RATE * DURATION);
    }

    function test_AnotherTokensStakingContractCannotBeBound() public {
        Points other = Points(deploy("Points", abi.encode(OPERATOR, ORGANISER)));
        vm.expectRevert(Points.ForeignStaking.selector);
        vm.prank(OPERATOR);
        other.bindStaking(address(staking));
    }

    function test_NobodyStakesInAnUnfundedContract() public {
        _grant(SCOUT, BP);
        staking =
            Staking(deploy("Staking", abi.encode(points, RATE, DEFAULT_CAP, START, START + 1)));
        _open(BUILDER, ADA, 1);
        vm.expectRevert(Points.NotStaking.selector);
        _stake(SCOUT, BUILDER, ADA, BP);
    }
}
