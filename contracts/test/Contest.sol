// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Getter} from "../src/Getter.sol";
import {Points} from "../src/Points.sol";
import {Staking} from "../src/Staking.sol";
import {deploy, vm} from "./Vm.sol";

/// @notice A deployed contest, and the moves that tests make in it.
abstract contract Contest {
    uint8 internal constant BUILDER = 0;
    uint8 internal constant PROJECT = 1;
    uint256 internal constant BP = 1e18;
    uint256 internal constant START = 1_800_000_000;
    uint256 internal constant DURATION = 400 days;
    uint256 internal constant RATE = 0.01e18;
    /// @dev About 4.2M BP of weighted stake earns the cap at this rate; more dilutes it.
    uint256 internal constant DEFAULT_CAP = uint256(6e36) / (80 * 365 days);
    /// @dev So high that a single BP staked takes the whole rate.
    uint256 internal constant HIGH_CAP = 1e35;

    address internal constant OPERATOR = address(0x0990);
    address internal constant ORGANISER = address(0x0991);
    address internal constant SCOUT = address(0x5c01);
    address internal constant RIVAL = address(0x5c02);
    address internal constant ADA = address(0xb001);
    address internal constant BO = address(0xb002);

    Points internal points;
    Staking internal staking;
    Getter internal builders;
    Getter internal projects;
    uint256 private _grants;

    function _launch(uint256 rate, uint256 cap) internal {
        _launchAt(START, rate, cap);
    }

    function _launchAt(uint256 time, uint256 rate, uint256 cap) internal {
        vm.warp(time);
        points = Points(deploy("Points", abi.encode(OPERATOR, ORGANISER)));
        staking = Staking(deploy("Staking", abi.encode(points, rate, cap, START, START + DURATION)));
        builders = Getter(deploy("Getter", abi.encode(staking, BUILDER)));
        projects = Getter(deploy("Getter", abi.encode(staking, PROJECT)));
        vm.prank(OPERATOR);
        points.bindStaking(address(staking));
    }

    function _grant(address to, uint256 amount) internal {
        vm.prank(OPERATOR);
        points.grant(bytes32(++_grants), to, amount);
    }

    function _open(uint8 kind, address target, uint32 weight) internal {
        vm.prank(OPERATOR);
        staking.openPools(kind, _targets(target), _weights(weight));
    }

    function _weigh(uint8 kind, address target, uint32 weight) internal {
        vm.prank(OPERATOR);
        staking.setWeights(kind, _targets(target), _weights(weight));
    }

    function _pause(bool paused) internal {
        vm.prank(OPERATOR);
        staking.setPaused(paused);
    }

    function _end() internal {
        vm.prank(OPERATOR);
        staking.endEarly();
    }

    function _extend(uint256 endsAt) internal {
        vm.prank(OPERATOR);
        staking.extend(endsAt);
    }

    function _stake(address account, uint8 kind, address target, uint256 amount) internal {
        vm.prank(account);
        staking.stake(kind, target, amount);
    }

    function _unstake(address account, uint8 kind, address target, uint256 amount) internal {
        vm.prank(account);
        staking.unstake(kind, target, amount);
    }

    function _claim(address account) internal returns (uint256 stakingPart, uint256 buildingPart) {
        vm.prank(account);
        return staking.claim();
    }

    /// @dev Opens `count` new builder pools and stakes one BP on each.
    function _spread(address account, uint256 count) internal {
        for (uint256 i; i < count; ++i) {
            _open(BUILDER, _nth(i), 1);
            _stake(account, BUILDER, _nth(i), BP);
        }
    }

    function _wait(uint256 duration) internal {
        vm.warp(vm.getBlockTimestamp() + duration);
    }

    function _claimable(address account) internal view returns (uint256) {
        return builders.getUserRewardStats(account).claimable;
    }

    function _owedUnits(address account) internal view returns (uint256) {
        (uint256 stakingUnits, uint256[2] memory buildingUnits) = staking.owedUnits(account);
        return stakingUnits + buildingUnits[BUILDER] + buildingUnits[PROJECT];
    }

    function _nth(uint256 i) internal pure returns (address) {
        return address(uint160(uint256(keccak256(abi.encode(i)))));
    }

    function _targets(address target) internal pure returns (address[] memory list) {
        list = new address[](1);
        list[0] = target;
    }

    function _weights(uint32 weight) internal pure returns (uint32[] memory list) {
        list = new uint32[](1);
        list[0] = weight;
    }
}
