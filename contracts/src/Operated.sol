// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Keeps operator calls to one account, which the contest's server holds.
abstract contract Operated {
    error NotOperator();
    error ZeroAddress();

    modifier onlyOperator() {
        if (msg.sender != operator()) revert NotOperator();
        _;
    }

    /// @dev `Points` holds it and the others ask, so that one transaction changes it for all.
    function operator() public view virtual returns (address);
}
