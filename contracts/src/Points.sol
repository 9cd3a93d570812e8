// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {ERC20} from "@openzeppelin/contracts/token/ERC20/ERC20.sol";
import {Operated} from "./Operated.sol";

interface IBudgeted {
    function points() external view returns (address);
    function budget() external view returns (uint256);
}

/// @notice BP, a contest's points. They move only into and out of the staking contract.
contract Points is ERC20, Operated {
    /// @dev Staking keeps amounts in 96 bits; this bound is why they cannot overflow.
    uint256 public constant MAX_SUPPLY = type(uint96).max;
    /// @dev Enough for a smart wallet to take a payment, too little to waste the operator's gas.
    uint256 private constant RECIPIENT_GAS = 50_000;

    /// @notice The one wallet that may name another operator. If it is zero, nobody may.
    address public immutable organiser;
    address private _operator;
    address public staking;
    mapping(bytes32 id => bool) public granted;

    event Granted(bytes32 indexed id, address indexed to, uint256 amount);
    event OperatorNamed(address indexed operator);
    event StakingBound(address indexed staking, uint256 budget);

    error AlreadyGranted();
    error AlreadyBound();
    error ForeignStaking();
    error GasMoneyRefused();
    error NotOrganiser();
    error NotStaking();
    error NotTransferable();
    error SupplyExceeded();

    constructor(address operator_, address organiser_) ERC20("Builder Points", "BP") {
        organiser = organiser_;
        _name(operator_);
    }

    modifier onlyStaking() {
        if (msg.sender != staking) revert NotStaking();
        _;
    }

    function operator() public view override returns (address) {
        return _operator;
    }

    /// @notice Replaces a lost or leaked key. It depends on nothing that an operator can change.
    function nameOperator(address operator_) external {
        if (msg.sender != organiser) revert NotOrganiser();
        _name(operator_);
    }

    /// @notice Names the staking contract for good and mints its whole reward budget. No stake can
    /// be made before this call, so every reward is funded before it is earned.
    /// @dev Nothing here can prove that `staking_` runs the published code; holders check it once.
    function bindStaking(address staking_) external onlyOperator {
        if (staking != address(0)) revert AlreadyBound();
        if (IBudgeted(staking_).points() != address(this)) revert ForeignStaking();
        uint256 budget = IBudgeted(staking_).budget();
        staking = staking_;
        _issue(staking_, budget);
        emit StakingBound(staking_, budget);
    }

    /// @notice Mints `amount` to `to` and passes on the value sent, as gas money. An id pays once,
    /// so a payout whose fate is unknown can safely be sent again.
    function grant(bytes32 id, address to, uint256 amount) external payable onlyOperator {
        if (granted[id]) revert AlreadyGranted();
        if (to == staking) revert ERC20InvalidReceiver(to);
        granted[id] = true;
        _issue(to, amount);
        emit Granted(id, to, amount);

        if (msg.value == 0) return;
        (bool accepted,) = to.call{value: msg.value, gas: RECIPIENT_GAS}("");
        if (!accepted) revert GasMoneyRefused();
    }

    /// @notice Mints what an extension adds to the reward budget.
    function fund(uint256 amount) external onlyStaking {
        _issue(msg.sender, amount);
    }

    function collect(address from, uint256 amount) external onlyStaking {
        _transfer(from, msg.sender, amount);
    }

    function release(address to, uint256 amount) external onlyStaking {
        _transfer(msg.sender, to, amount);
    }

    function transfer(address, uint256) public pure override returns (bool) {
        revert NotTransferable();
    }

    function transferFrom(address, address, uint256) public pure override returns (bool) {
        revert NotTransferable();
    }

    function approve(address, uint256) public pure override returns (bool) {
        revert NotTransferable();
    }

    function _name(address operator_) private {
        if (operator_ == address(0)) revert ZeroAddress();
        _operator = operator_;
        emit OperatorNamed(operator_);
    }

    function _issue(address to, uint256 amount) private {
        if (amount > MAX_SUPPLY - totalSupply()) revert SupplyExceeded();
        _mint(to, amount);
    }
}
