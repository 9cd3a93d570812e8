// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {Operated} from "./Operated.sol";
import {Points} from "./Points.sol";
import {RewardStream} from "./RewardStream.sol";

/// @notice Holds BP staked on builders and projects, and pays the rewards they earn.
/// @dev Points only ever move between this contract and `msg.sender`, and no operator call takes
/// any out. `unstake` and `claim` look at neither the pause, a ban nor the contest's end.
contract Staking is RewardStream, Operated {
    /// @dev 0 is a builder's pool and 1 a project's.
    uint8 public constant KINDS = 2;
    /// @dev Bounds the cost of a claim, which visits every open position.
    uint256 public constant MAX_POSITIONS = 32;
    uint256 public constant CLAIM_INTERVAL = 2 hours;

    struct PoolKey {
        uint8 kind;
        address target;
    }

    struct Position {
        uint96 amount;
        /// The pool's `perStake` when the position was last settled.
        uint152 perStake;
        /// Its place in the account's `keys`.
        uint8 place;
    }

    struct Account {
        /// Staking units settled and not yet paid.
        uint224 earned;
        uint8 positionCount;
        uint96 claimed;
        uint40 nextClaimAt;
        PoolKey[MAX_POSITIONS] keys;
        mapping(uint8 kind => mapping(address target => Position)) positions;
    }

    struct Holding {
        uint8 kind;
        address target;
        uint256 amount;
    }

    Points public immutable points;

    /// @notice Wei of rewards claimed so far.
    uint96 public paid;
    bool public paused;
    uint96[KINDS] public totalStaked;
    mapping(uint8 kind => mapping(address target => Pool)) private _pools;
    mapping(address => Account) private _accounts;

    event Staked(
        address indexed account, uint8 indexed kind, address indexed target, uint256 amount
    );
    event Unstaked(
        address indexed account, uint8 indexed kind, address indexed target, uint256 amount
    );
    event Claimed(address indexed account, uint256 stakingReward, uint256 buildingReward);
    event PoolOpened(uint8 indexed kind, address indexed target, uint32 weight);
    event WeightSet(uint8 indexed kind, address indexed target, uint32 weight);
    event PauseSet(bool paused);
    event EndedEarly(uint256 endsAt);
    event Extended(uint256 endsAt);

    error ClaimTooSoon(uint256 nextClaimAt);
    error ContestEnded();
    error InsufficientBalance();
    error InsufficientStake();
    error LengthMismatch();
    error NothingToClaim();
    error PoolBanned();
    error StakingPaused();
    error TooManyPositions();
    error UnknownKind();
    error UnknownPool();
    error WeightTooHigh();
    error ZeroAmount();

    constructor(Points points_, uint256 rate_, uint256 cap_, uint256 startsAt_, uint256 endsAt_)
        RewardStream(rate_, cap_, startsAt_, endsAt_)
    {
        if (address(points_) == address(0)) revert ZeroAddress();
        points = points_;
    }

    function stake(uint8 kind, address target, uint256 amount) external {
        if (amount == 0) revert ZeroAmount();
        if (ended()) revert ContestEnded();
        if (paused) revert StakingPaused();
        Pool storage pool = _knownPool(kind, target);
        if (pool.weight == 0) revert PoolBanned();
        if (amount > points.balanceOf(msg.sender)) revert InsufficientBalance();

        Account storage account = _accounts[msg.sender];
        Position storage position = account.positions[kind][target];
        if (position.amount == 0) _list(account, position, PoolKey(kind, target));
        _settle(pool, _advance());
        account.earned += _harvest(position, pool.perStake);

        position.amount += uint96(amount);
        totalStaked[kind] += uint96(amount);
        _resize(pool, pool.stake + uint96(amount), pool.weight);
        points.collect(msg.sender, amount);
        emit Staked(msg.sender, kind, target, amount);
    }

    /// @notice Returns principal at once. What it earned stays claimable.
    function unstake(uint8 kind, address target, uint256 amount) external {
        if (amount == 0) revert ZeroAmount();
        Pool storage pool = _knownPool(kind, target);
        Account storage account = _accounts[msg.sender];
        Position storage position = account.positions[kind][target];
        if (amount > position.amount) revert InsufficientStake();

        _settle(pool, _advance());
        account.earned += _harvest(position, pool.perStake);

        position.amount -= uint96(amount);
        totalStaked[kind] -= uint96(amount);
        _resize(pool, pool.stake - uint96(amount), pool.weight);
        if (position.amount == 0) _unlist(account, position.place);
        points.release(msg.sender, amount);
        emit Unstaked(msg.sender, kind, target, amount);
    }

    /// @notice Pays the caller's staking and building rewards. Fractions of a wei are carried.
    function claim() external returns (uint256 stakingReward, uint256 buildingReward) {
        Account storage account = _accounts[msg.sender];
        if (block.timestamp < account.nextClaimAt) revert ClaimTooSoon(account.nextClaimAt);

        uint152 index = _advance();
        stakingReward = _takeStakingReward(account, index);
        buildingReward = _takeBuildingReward(msg.sender, index);
        uint96 reward = uint96(stakingReward + buildingReward);
        if (reward == 0) revert NothingToClaim();

        account.nextClaimAt = uint40(block.timestamp + CLAIM_INTERVAL);
        account.claimed += reward;
        paid += reward;
        points.release(msg.sender, reward);
        emit Claimed(msg.sender, stakingReward, buildingReward);
    }

    /// @notice Pools already open are left as they are, so a repeated batch cannot lift a ban.
    function openPools(uint8 kind, address[] calldata targets, uint32[] calldata weights)
        external
        onlyOperator
    {
        if (kind >= KINDS) revert UnknownKind();
        if (targets.length != weights.length) revert LengthMismatch();
        uint152 index = _advance();
        for (uint256 i; i < targets.length; ++i) {
            if (targets[i] == address(0)) revert ZeroAddress();
            Pool storage pool = _pools[kind][targets[i]];
            if (pool.open) continue;
            pool.open = true;
            _reweigh(pool, weights[i], index);
            emit PoolOpened(kind, targets[i], weights[i]);
        }
    }

    /// @notice A weight counts from this block on. Weight 0 bans the pool.
    function setWeights(uint8 kind, address[] calldata targets, uint32[] calldata weights)
        external
        onlyOperator
    {
        if (targets.length != weights.length) revert LengthMismatch();
        uint152 index = _advance();
        for (uint256 i; i < targets.length; ++i) {
            _reweigh(_knownPool(kind, targets[i]), weights[i], index);
            emit WeightSet(kind, targets[i], weights[i]);
        }
    }

    /// @notice A pause stops new stakes only; those already made go on earning.
    function setPaused(bool paused_) external onlyOperator {
        paused = paused_;
        emit PauseSet(paused_);
    }

    /// @notice Stops emission and new stakes for good.
    function endEarly() external onlyOperator {
        if (ended()) revert ContestEnded();
        _stopStream();
        emit EndedEarly(block.timestamp);
    }

    /// @notice Moves the end later, and funds the added time at the same rate.
    function extend(uint256 endsAt_) external onlyOperator {
        if (ended()) revert ContestEnded();
        points.fund(_extendStream(endsAt_));
        emit Extended(endsAt_);
    }

    function operator() public view override returns (address) {
        return points.operator();
    }

    function poolOf(uint8 kind, address target)
        external
        view
        returns (bool open, uint256 staked, uint32 weight)
    {
        Pool storage pool = _pools[kind][target];
        return (pool.open, pool.stake, pool.weight);
    }

    function holdingsOf(address owner) external view returns (Holding[] memory holdings) {
        Account storage account = _accounts[owner];
        holdings = new Holding[](account.positionCount);
        for (uint256 i; i < holdings.length; ++i) {
            PoolKey memory key = account.keys[i];
            holdings[i] =
                Holding(key.kind, key.target, account.positions[key.kind][key.target].amount);
        }
    }

    function claimsOf(address owner) external view returns (uint256 claimed, uint256 nextClaimAt) {
        return (_accounts[owner].claimed, _accounts[owner].nextClaimAt);
    }

    /// @notice What `owner` has earned and not claimed, in units. A claim pays the whole wei of each.
    function owedUnits(address owner)
        external
        view
        returns (uint256 staking, uint256[KINDS] memory building)
    {
        (uint152 index,) = _streamNow();
        Account storage account = _accounts[owner];
        staking = account.earned;
        for (uint256 i; i < account.positionCount; ++i) {
            PoolKey memory key = account.keys[i];
            uint152 perStake = _perStakeAt(_pools[key.kind][key.target], index);
            staking += _unsettled(account.positions[key.kind][key.target], perStake);
        }
        for (uint8 kind; kind < KINDS; ++kind) {
            building[kind] = _buildingAt(_pools[kind][owner], index);
        }
    }

    function _knownPool(uint8 kind, address target) private view returns (Pool storage pool) {
        pool = _pools[kind][target];
        if (!pool.open) revert UnknownPool();
    }

    function _reweigh(Pool storage pool, uint32 weight, uint152 index) private {
        if (weight > MAX_WEIGHT) revert WeightTooHigh();
        _settle(pool, index);
        _resize(pool, pool.stake, weight);
    }

    function _takeStakingReward(Account storage account, uint152 index) private returns (uint256) {
        uint256 units = account.earned;
        for (uint256 i; i < account.positionCount; ++i) {
            PoolKey memory key = account.keys[i];
            uint152 perStake = _perStakeAt(_pools[key.kind][key.target], index);
            units += _harvest(account.positions[key.kind][key.target], perStake);
        }
        account.earned = uint224(units % UNITS_PER_WEI);
        return units / UNITS_PER_WEI;
    }

    function _takeBuildingReward(address owner, uint152 index) private returns (uint256 reward) {
        for (uint8 kind; kind < KINDS; ++kind) {
            Pool storage pool = _pools[kind][owner];
            if (!pool.open) continue;
            _settle(pool, index);
            reward += pool.building / UNITS_PER_WEI;
            pool.building = uint224(pool.building % UNITS_PER_WEI);
        }
    }

    function _harvest(Position storage position, uint152 perStake) private returns (uint224 units) {
        units = _unsettled(position, perStake);
        position.perStake = perStake;
    }

    function _unsettled(Position storage position, uint152 perStake)
        private
        view
        returns (uint224)
    {
        return uint224(uint256(perStake - position.perStake) * position.amount * STAKER_PARTS);
    }

    function _list(Account storage account, Position storage position, PoolKey memory key) private {
        if (account.positionCount == MAX_POSITIONS) revert TooManyPositions();
        position.place = account.positionCount++;
        account.keys[position.place] = key;
    }

    function _unlist(Account storage account, uint8 place) private {
        PoolKey memory last = account.keys[--account.positionCount];
        account.keys[place] = last;
        account.positions[last.kind][last.target].place = place;
    }
}
