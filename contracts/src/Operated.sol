// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Names the one account, held by the contest's server, that may make operator calls.
abstract contract Operated {
    address public immutable operator;

    error NotOperator();
    error ZeroAddress();

    constructor(address operator_) {
        if (operator_ == address(0)) revert ZeroAddress();
        operator = operator_;
    }

    modifier onlyOperator() {
        if (msg.sender != operator) revert NotOperator();
        _;
    }
}
