// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

/// @notice Turns time into rewards: a fixed rate, shared by weighted stake, up to a cap.
/// @dev Invariants, kept by calling `_advance` and `_settle` before any stake or weight changes:
///  1. Each second, one wei of weighted stake earns `min(rate / weightedStake, cap)`.
///  2. Rewards are counted in units, so fine that nothing is divided after that `min`.
///     Hence paid + owed + idle = emitted, exactly.
///  3. The bounds in `_runUntil` and the 96-bit supply keep every narrowing cast lossless, so
///     settling never reverts and cannot stand between a staker and their principal.
abstract contract RewardStream {
    /// @dev Field order is for gas: `open` and `weight` keep the first two slots non-zero, which
    /// spares a pool's first staker the price of filling them.
    struct Pool {
        bool open;
        uint96 stake;
        /// Sum of weight × index growth: what one wei staked here has brought in, scaled by 1e36.
        uint152 perStake;
        /// The global index when the pool was last settled.
        uint152 index;
        uint32 weight;
        /// Units owed to the pool's wallet.
        uint224 building;
    }

    uint256 private constant SCALE = 1e36;
    /// @dev Stakers get four parts of five (80%), and the pool's wallet the fifth.
    uint256 internal constant STAKER_PARTS = 4;
    uint256 private constant PARTS = 5;
    uint256 public constant UNITS_PER_WEI = PARTS * SCALE;
    uint32 public constant MAX_WEIGHT = 100;

    /// @notice Wei emitted each second from `startsAt` to `endsAt`.
    uint256 public immutable rate;
    /// @notice The most that one wei of weighted stake earns in a second, scaled by 1e36.
    uint256 public immutable cap;
    uint256 public immutable startsAt;
    /// @notice Wei funded: the rate from the start to the latest end that was ever set.
    uint256 public budget;

    uint152 private _index;
    uint40 private _advancedAt;
    uint256 private _idle;
    /// @dev Keeps the slot it shares with `weightedStake` non-zero, for the first staker's sake.
    uint40 private _endsAt;
    /// @notice The sum of stake × weight over all pools.
    uint112 public weightedStake;

    error InvalidEmission();

    /// @param startsAt_ A time that has passed means this block.
    constructor(uint256 rate_, uint256 cap_, uint256 startsAt_, uint256 endsAt_) {
        if (rate_ == 0 || cap_ == 0) revert InvalidEmission();
        rate = rate_;
        cap = cap_;
        startsAt = startsAt_ > block.timestamp ? startsAt_ : block.timestamp;
        _runUntil(endsAt_);
        _advancedAt = uint40(startsAt);
    }

    function endsAt() external view returns (uint256) {
        return _endsAt;
    }

    function ended() public view returns (bool) {
        return block.timestamp >= _endsAt;
    }

    /// @notice Wei emitted so far, earned or not.
    function emitted() external view returns (uint256) {
        return rate * (_streamTime() - startsAt);
    }

    /// @notice Emission that nobody earned, in units.
    function idleUnits() external view returns (uint256 idle) {
        (, idle) = _streamNow();
    }

    function _advance() internal returns (uint152 index) {
        (index, _idle) = _streamNow();
        _index = index;
        _advancedAt = _streamTime();
    }

    function _stopStream() internal {
        _endsAt = uint40(block.timestamp);
    }

    /// @dev The stream must not have ended, or the time since would be paid after the fact.
    function _extendStream(uint256 endsAt_) internal returns (uint256 addedBudget) {
        if (endsAt_ <= _endsAt) revert InvalidEmission();
        addedBudget = rate * (endsAt_ - _endsAt);
        _runUntil(endsAt_);
    }

    function _settle(Pool storage pool, uint152 index) internal {
        pool.building = _buildingAt(pool, index);
        pool.perStake = _perStakeAt(pool, index);
        pool.index = index;
    }

    /// @dev The stream must have been advanced and the pool settled in this block.
    function _resize(Pool storage pool, uint96 stake, uint32 weight) internal {
        weightedStake = weightedStake - uint112(pool.stake) * pool.weight + uint112(stake) * weight;
        pool.stake = stake;
        pool.weight = weight;
    }

    function _streamNow() internal view returns (uint152 index, uint256 idle) {
        uint256 elapsed = _streamTime() - _advancedAt;
        uint256 weighted = weightedStake;
        uint256 supply = rate * SCALE;
        uint256 perSecond = cap * weighted <= supply ? cap : supply / weighted;
        index = _index + uint152(perSecond * elapsed);
        idle = _idle + (supply - perSecond * weighted) * elapsed * PARTS;
    }

    function _perStakeAt(Pool storage pool, uint152 index) internal view returns (uint152) {
        return pool.perStake + (index - pool.index) * pool.weight;
    }

    function _buildingAt(Pool storage pool, uint152 index) internal view returns (uint224) {
        uint256 brought = uint256(index - pool.index) * pool.weight * pool.stake;
        return pool.building + uint224(brought * (PARTS - STAKER_PARTS));
    }

    function _runUntil(uint256 endsAt_) private {
        if (endsAt_ <= startsAt || endsAt_ > type(uint40).max) revert InvalidEmission();
        uint256 duration = endsAt_ - startsAt;
        if (rate > type(uint96).max / duration) revert InvalidEmission();
        if (cap > type(uint152).max / MAX_WEIGHT / duration) revert InvalidEmission();
        budget = rate * duration;
        _endsAt = uint40(endsAt_);
    }

    /// @dev It stands at the start until then, and for good if the contest was ended before it.
    /// Nor does it run backwards: while it mines, anvil may answer a call from the new block's
    /// state at the old block's time.
    function _streamTime() private view returns (uint40) {
        uint40 time = ended() ? _endsAt : uint40(block.timestamp);
        return time < _advancedAt ? _advancedAt : time;
    }
}
